import { IntList } from '../math/int-list';

export interface SavedStrings {
  units: Uint16Array;
  ends: Int32Array;
  hashes: Int32Array;
  slots: Int32Array;
}

export const mix = (hash: number, unit: number): number => Math.imul(hash ^ unit, 0x01000193);

export function hashUnits(units: Uint16Array, from: number, to: number): number {
  let hash = 0;
  for (let at = from; at < to; at++) hash = mix(hash, units[at]);
  return hash;
}

/**
 * Numbers strings in order of arrival. Unlike a Map, it finds a range of a larger text without making a string of
 * it, holds no object per entry, and is its own saved form.
 */
export class StringTable {
  private units: Uint16Array = new Uint16Array(256);
  /** String `id` lies from `ends[id]` to `ends[id + 1]`. */
  private ends = IntList.of(new Int32Array(1));
  private hashes = new IntList();
  /** Open addressing: id + 1, or 0 where free. */
  private slots: Int32Array = new Int32Array(64);
  private scratch = new Uint16Array(128);

  get size(): number {
    return this.hashes.length;
  }

  /** The id of `units[from..to]`, whose `hashUnits` is `hash`, or -1. */
  findUnits(units: Uint16Array, from: number, to: number, hash: number): number {
    const { slots, units: pool } = this;
    const ends = this.ends.items;
    const mask = slots.length - 1;
    for (let slot = (hash ^ (hash >>> 15)) & mask; ; slot = (slot + 1) & mask) {
      const id = slots[slot] - 1;
      if (id < 0) return -1;
      let stored = ends[id];
      if (ends[id + 1] - stored !== to - from) continue;
      let at = from;
      while (at < to && pool[stored++] === units[at]) at++;
      if (at === to) return id;
    }
  }

  /** Adds a string that the table does not hold yet. */
  addUnits(units: Uint16Array, from: number, to: number, hash: number): number {
    const id = this.size;
    let end = this.ends.items[id];
    if (end + to - from > this.units.length) {
      const grown = new Uint16Array(2 * (end + to - from));
      grown.set(this.units);
      this.units = grown;
    }
    for (let at = from; at < to; at++) this.units[end++] = units[at];
    this.ends.push(end);
    this.hashes.push(hash);
    if (2 * this.size > this.slots.length) {
      this.slots = new Int32Array(4 * this.slots.length);
      for (let old = 0; old < id; old++) this.place(old);
    }
    this.place(id);
    return id;
  }

  find(text: string): number {
    const hash = this.load(text);
    return this.findUnits(this.scratch, 0, text.length, hash);
  }

  intern(text: string): number {
    const hash = this.load(text);
    const id = this.findUnits(this.scratch, 0, text.length, hash);
    return id >= 0 ? id : this.addUnits(this.scratch, 0, text.length, hash);
  }

  text(id: number): string {
    let text = '';
    for (let at = this.ends.items[id]; at < this.ends.items[id + 1]; at++) text += String.fromCharCode(this.units[at]);
    return text;
  }

  startsWith(id: number, prefix: string): boolean {
    const from = this.ends.items[id];
    if (this.ends.items[id + 1] - from < prefix.length) return false;
    for (let at = 0; at < prefix.length; at++) if (this.units[from + at] !== prefix.charCodeAt(at)) return false;
    return true;
  }

  /** Unlike the id, the hash does not depend on the order of arrival, so it breaks ties the same way in every build. */
  hash(id: number): number {
    return this.hashes.items[id];
  }

  save(): SavedStrings {
    const units = this.units.subarray(0, this.ends.items[this.size]);
    return { units, ends: this.ends.view(), hashes: this.hashes.view(), slots: this.slots.slice() };
  }

  static restore({ units, ends, hashes, slots }: SavedStrings): StringTable {
    return Object.assign(new StringTable(), { units, slots, ends: IntList.of(ends), hashes: IntList.of(hashes) });
  }

  private place(id: number): void {
    const hash = this.hash(id);
    const mask = this.slots.length - 1;
    let slot = (hash ^ (hash >>> 15)) & mask;
    while (this.slots[slot] !== 0) slot = (slot + 1) & mask;
    this.slots[slot] = id + 1;
  }

  private load(text: string): number {
    if (text.length > this.scratch.length) this.scratch = new Uint16Array(text.length);
    for (let at = 0; at < text.length; at++) this.scratch[at] = text.charCodeAt(at);
    return hashUnits(this.scratch, 0, text.length);
  }
}
