import { closeSync, openSync, readFileSync, readSync, realpathSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { isAbsolute, join, resolve } from 'node:path';
import { memo } from '../../math/memo';
import { ENGLISH_FILE, readEnglish } from '../../measures/background/english';
import type { Background } from '../../measures/background/table';
import { readWord2vec } from '../../measures/background/word2vec';
import type { Host } from '../../protocol/host';
import type { Workspace } from '../../protocol/workspace';
import { decode } from '../../scan/decode';
import { pathWithin } from '../../scan/disk';
import { causeOf } from '../../scan/file-system';
import { Skip } from '../../text/page';
import { Job } from '../threads/cooperative';

/** Published tables run to gigabytes, with the commonest words first. This is about 55,000 words of 300 dimensions. */
const MAX_BYTES = 128 * 1024 * 1024;
const LINE_FEED = 0x0a;
const EXPECTED = 'It must be “english”, “off”, or the path of a word2vec text file in UTF-8.';
const OUTSIDE = 'a workspace that is not trusted can only name a file inside itself';

const englishIn = memo((scripts: string) => readEnglish(readFileSync(join(scripts, ENGLISH_FILE))), 1);

interface VectorFile {
  version: string;
  read(): Promise<Uint8Array> | Uint8Array;
}

function startOf(path: string, size: number): Uint8Array {
  const [file, bytes] = [openSync(path, 'r'), Buffer.allocUnsafe(Math.min(size, MAX_BYTES + 1))];
  try {
    return bytes.subarray(0, readSync(file, bytes));
  } finally {
    closeSync(file);
  }
}

async function locate({ roots: [root], background: { name, isConfined } }: Workspace, host: Host): Promise<VectorFile> {
  const given = name.replace(/^~(?=[/\\])/, homedir());
  if (root.virtual && !isAbsolute(given)) {
    if (given.split(/[/\\]/).includes('..')) throw new Error('it is outside the workspace');
    return { ...(await host.stat(root.location, given)), read: () => host.read(root.location, given) };
  }
  const path = resolve(root.location, given);
  // Even looking at a network path sends credentials, so the name is checked before the links in it are followed.
  const isOutside = (real: (path: string) => string): boolean =>
    root.virtual || pathWithin(real(root.location), real(path)) === undefined;
  if (isConfined && (isOutside(String) || isOutside(realpathSync))) throw new Error(OUTSIDE);
  const stat = statSync(path);
  if (!stat.isFile()) throw new Error('it is not a regular file');
  return { version: `${path} ${stat.size} ${stat.mtimeMs} ${stat.ctimeMs}`, read: () => startOf(path, stat.size) };
}

/** What the setting gave. A file that cannot be used leaves the blend with the workspace alone. */
export interface Loaded {
  version: string;
  background?: Background;
  error?: string;
}

/** Gives `last` again for as long as the setting and its file stay the same. */
export async function loadBackground(
  workspace: Workspace,
  { host, scripts, signal }: { host: Host; scripts: string; signal: AbortSignal },
  last?: Loaded,
): Promise<Loaded> {
  const { name } = workspace.background;
  const english = { english: () => englishIn(scripts) };
  if (name === 'english' || name === 'off' || workspace.roots.length === 0)
    return last?.version === name ? last : { version: name, background: name === 'off' ? undefined : english };
  let version = '';
  try {
    const file = await locate(workspace, host);
    ({ version } = file);
    if (version === last?.version) return last;
    const bytes = await file.read();
    const lines = bytes.length > MAX_BYTES ? bytes.subarray(0, bytes.lastIndexOf(LINE_FEED, MAX_BYTES)) : bytes;
    return { version, background: { ...english, file: await new Job(signal).run(readWord2vec(decode(lines))) } };
  } catch (error) {
    signal.throwIfAborted();
    const cause = error instanceof Skip ? 'it is binary, compressed or in another encoding' : causeOf(error);
    return { version, error: `The background “${name}” cannot be used: ${cause}. ${EXPECTED}` };
  }
}
