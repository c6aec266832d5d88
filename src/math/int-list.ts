/** A growable list of 32-bit integers in one flat array. */
export class IntList {
  items: Int32Array;
  length = 0;

  constructor(capacity = 64) {
    this.items = new Int32Array(Math.max(capacity, 1));
  }

  push(value: number): void {
    if (this.length === this.items.length) this.reserve(1);
    this.items[this.length++] = value;
  }

  /** Makes room for `extra` more items, so that a hot loop can write to `items` itself. */
  reserve(extra: number): void {
    if (this.length + extra <= this.items.length) return;
    const grown = new Int32Array(Math.max(this.length + extra, 2 * this.items.length));
    grown.set(this.view());
    this.items = grown;
  }

  /** The items so far, without a copy. */
  view(): Int32Array {
    return this.items.subarray(0, this.length);
  }

  static of(items: Int32Array): IntList {
    return Object.assign(new IntList(1), { items, length: items.length });
  }
}
