/** Worker threads can read these arrays without a copy. */
export const sharedInts = (length: number): Int32Array => new Int32Array(new SharedArrayBuffer(4 * length));
export const sharedFloats = (length: number): Float32Array => new Float32Array(new SharedArrayBuffer(4 * length));

/** Where each bucket starts when buckets of these sizes lie end to end. The last item is the total. */
export function startsOf(sizes: Int32Array): Int32Array {
  const starts = new Int32Array(sizes.length + 1);
  for (let at = 0; at < sizes.length; at++) starts[at + 1] = starts[at] + sizes[at];
  return starts;
}

export function sum(values: ArrayLike<number>): number {
  let total = 0;
  for (let at = 0; at < values.length; at++) total += values[at];
  return total;
}

/** 0, 1, 2 and so on. */
export function identity(length: number): Int32Array {
  const items = new Int32Array(length);
  for (let at = 0; at < length; at++) items[at] = at;
  return items;
}

export const range = (length: number): number[] => Array.from({ length }, (_, at) => at);

/** A quotient in which an empty denominator gives 0. */
export const ratio = (part: number, whole: number): number => (whole > 0 ? part / whole : 0);

/** The value, kept between 0 and `most`. */
export const clamp = (value: number, most = 1): number => Math.max(0, Math.min(most, value));

/** Adds `value` to the list that `groups` holds for `key`. */
export function addTo<Key, Value>(groups: Map<Key, Value[]>, key: Key, value: Value): void {
  const group = groups.get(key);
  if (group) group.push(value);
  else groups.set(key, [value]);
}

/**
 * Gives up the memory of large arrays that are no longer needed. They would otherwise wait for a full garbage
 * collection, long after the next stage has taken its own; once moved, they go with the next quick one.
 */
export function release(...arrays: ArrayBufferView[]): void {
  const transfer = arrays.map(({ buffer }) => buffer as ArrayBuffer).filter(({ byteLength }) => byteLength > 1 << 18);
  if (transfer.length > 0) structuredClone(transfer, { transfer });
}

/** Up to `count` of the items, evenly spaced. */
export function sampleOf(items: Int32Array, count: number): Int32Array {
  if (items.length <= count) return items;
  const sample = new Int32Array(count);
  for (let nth = 0; nth < count; nth++) sample[nth] = items[Math.floor((nth * items.length) / count)];
  return sample;
}
