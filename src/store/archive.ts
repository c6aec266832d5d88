import { randomUUID } from 'node:crypto';
import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { mkdir, open, rename, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import { Deserializer, Serializer } from 'node:v8';
import { crc32 } from 'node:zlib';

// An archive is a value with typed arrays in it. The arrays are written and read where they lie, since serialising
// them into one buffer would double the index's memory.
//
//   checksum of the rest (4 bytes), length of the value (4), the value, the arrays in order, each padded to 8 bytes

const TYPES = [Int8Array, Uint8Array, Uint16Array, Int32Array, Float32Array, Float64Array];
const HEAD = 8;
/** Smaller arrays are read many at a time, into one buffer that they share. */
const OWN_BUFFER = 1 << 20;
const BATCH = 16 << 20;
const PADDING = new Uint8Array(8);

const padded = (length: number): number => 8 * Math.ceil(length / 8);

/** The hooks that `node:v8` documents for subclasses, and leaves out of its types. */
interface Hooks {
  _setTreatArrayBufferViewsAsHostObjects(flag: boolean): void;
  _writeHostObject(view: ArrayBufferView): void;
  _readHostObject(): ArrayBufferView;
}

function chunksOf(value: unknown): Uint8Array[] {
  const chunks: Uint8Array[] = [];
  const add = (bytes: Uint8Array): void => {
    for (let at = 0; at < bytes.length; at += BATCH) chunks.push(bytes.subarray(at, at + BATCH));
    if (bytes.length % 8 > 0) chunks.push(PADDING.subarray(bytes.length % 8));
  };
  const views: Uint8Array[] = [];
  const serializer = new Serializer() as Serializer & Hooks;
  serializer._setTreatArrayBufferViewsAsHostObjects(true);
  serializer._writeHostObject = (view) => {
    serializer.writeUint32(TYPES.findIndex((type) => view instanceof type));
    serializer.writeUint32(view.byteLength);
    views.push(new Uint8Array(view.buffer, view.byteOffset, view.byteLength));
  };
  serializer.writeHeader();
  serializer.writeValue(value);
  const body = serializer.releaseBuffer();
  chunks.push(new Uint8Array(Uint32Array.of(body.length).buffer));
  [body, ...views].forEach(add);
  return chunks;
}

/** Writes beside the file and renames, so that a kill or a second writer never leaves half an archive in its place. */
export async function writeArchive(path: string, value: unknown): Promise<void> {
  const chunks = chunksOf(value);
  const temporary = `${path}.${randomUUID()}.tmp`;
  await mkdir(dirname(path), { recursive: true, mode: 0o700 });
  try {
    const file = await open(temporary, 'wx', 0o600);
    try {
      let checksum = 0;
      for (let next = 0, position = 4; next < chunks.length;) {
        const batch: Uint8Array[] = [];
        let length = 0;
        for (; next < chunks.length && length < BATCH; length += chunks[next++].length) batch.push(chunks[next]);
        // The batch is written on another thread while its checksum is taken.
        const writing = file.writev(batch, position);
        for (const chunk of batch) checksum = crc32(chunk, checksum);
        if ((await writing).bytesWritten < length) throw new Error('no space left on device');
        position += length;
      }
      await file.write(new Uint8Array(Uint32Array.of(checksum).buffer), 0, 4, 0);
    } finally {
      await file.close();
    }
    await rename(temporary, path);
  } finally {
    await rm(temporary, { force: true });
  }
}

/** Throws if the archive is missing, cut short or damaged. */
export function readArchive(path: string): unknown {
  const file = openSync(path, 'r');
  try {
    const { size } = fstatSync(file);
    const read = (position: number, length: number): Uint8Array => {
      if (position + length > size) throw new Error('it is cut short');
      // Build workers need some of the arrays shared, and shared memory sets off no garbage collection as it grows.
      const bytes = new Uint8Array(new SharedArrayBuffer(length));
      for (let at = 0, got = 1; at < length && got > 0; at += got)
        got = readSync(file, bytes, at, Math.min(BATCH, length - at), position + at);
      return bytes;
    };
    const head = read(0, HEAD);
    const [expected, bodyLength] = new Uint32Array(head.buffer);
    const body = read(HEAD, padded(bodyLength));
    let checksum = crc32(body, crc32(head.subarray(4)));
    let position = HEAD + body.length;
    let slab = { bytes: body, from: HEAD };

    const deserializer = new Deserializer(body) as Deserializer & Hooks;
    deserializer._readHostObject = () => {
      const type = TYPES[deserializer.readUint32()];
      const length = deserializer.readUint32();
      const room = padded(length);
      if (room >= OWN_BUFFER) slab = { bytes: read(position, room), from: position };
      else if (position + room > slab.from + slab.bytes.length)
        slab = { bytes: read(position, Math.max(room, Math.min(4 * OWN_BUFFER, size - position))), from: position };
      const offset = position - slab.from;
      if (room > 0) checksum = crc32(slab.bytes.subarray(offset, offset + room), checksum);
      position += room;
      return new type(slab.bytes.buffer as ArrayBuffer, offset, length / type.BYTES_PER_ELEMENT);
    };
    deserializer.readHeader();
    const value: unknown = deserializer.readValue();
    if (checksum !== expected || position !== size) throw new Error('its checksum is wrong');
    return value;
  } finally {
    closeSync(file);
  }
}
