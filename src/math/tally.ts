/** Counts a few of many possible keys, and resets in time proportional to the few. */
export class Tally {
  readonly counts: Int32Array;
  readonly keys: Int32Array;
  size = 0;

  constructor(keyCount: number) {
    this.counts = new Int32Array(keyCount);
    this.keys = new Int32Array(keyCount + 1);
  }

  /** `amount` must be positive. */
  add(key: number, amount: number): void {
    const before = this.counts[key];
    // Writing always and advancing only for a new key avoids a branch that the processor cannot predict.
    this.keys[this.size] = key;
    this.size += (before - 1) >>> 31;
    this.counts[key] = before + amount;
  }

  clear(): void {
    for (let at = 0; at < this.size; at++) this.counts[this.keys[at]] = 0;
    this.size = 0;
  }

  /** Empties the tally into `key, count, key, count...`. */
  drain(): Int32Array {
    const cells = new Int32Array(2 * this.size);
    for (let at = 0; at < this.size; at++) {
      cells[2 * at] = this.keys[at];
      cells[2 * at + 1] = this.counts[this.keys[at]];
    }
    this.clear();
    return cells;
  }
}
