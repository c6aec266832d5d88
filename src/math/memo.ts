import { LRUCache } from 'lru-cache';

type Memo<Key, Value> = ((key: Key) => Value) & { forget(key: Key): void };

/**
 * Remembers what `derive` gives: for as long as its key lives, or with `max`, for the keys that were asked for last.
 * Long work is remembered as `resumable` steps.
 */
export function memo<Key extends object, Value>(derive: (key: Key) => Value): Memo<Key, Value>;
export function memo<Key extends number | string, Value>(derive: (key: Key) => Value, max: number): Memo<Key, Value>;
export function memo<Value>(derive: (key: never) => Value, max?: number): Memo<object, Value> {
  type Key = object;
  type Box = { value: Value };
  const known: Pick<WeakMap<Key, Box>, 'get' | 'delete'> & { set(key: Key, box: Box): unknown } = max
    ? new LRUCache<Key, Box>({ max })
    : new WeakMap();
  const get = (key: Key): Value => {
    let box = known.get(key);
    if (!box) known.set(key, (box = { value: derive(key as never) }));
    return box.value;
  };
  return Object.assign(get, { forget: (key: Key): void => void known.delete(key) });
}
