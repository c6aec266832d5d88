import { IntList } from '../math/int-list';

export interface SavedStrings {
  units: Uint16Array;
  ends: Int32Array;
  hashes: Int32Array;
  slots: Int32Array;
}

/** Two unrelated hashes, each fed one code unit at a time. */
export const mix = (hash: number, unit: number): number => Math.imul(hash ^ unit, 0x9e3779b1 | 0);
export const mixAgain = (hash: number, unit: number): number =>
  (Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d) + unit) | 0;

/** Those two hashes of each line of a text, with which `findHashed` finds it. */
export function hashLines(text: string, count: number): Int32Array {
  const hashes = new Int32Array(2 * count);
  for (let at = 0, line = 0; at < text.length; at++) {
    const unit = text.charCodeAt(at);
    if (unit === 0x0a) line += 2;
    else {
      hashes[line] = mix(hashes[line], unit);
      hashes[line + 1] = mixAgain(hashes[line + 1], unit);
    }
  }
  return hashes;
}

/**
 * Numbers strings in order of arrival. Unlike a Map, it finds a range of a larger text without making a string of
 * it, holds no object per entry, and is its own saved form. Strings are told apart by 64 bits of hash, which halves the
 * time of a scan; among a million words, the chance that any two are confused is 1 in 30 million.
 */
export class StringTable {
  size = 0;
  private units: Uint16Array = new Uint16Array(256);
  /** String `id` lies from `ends[id]` to `ends[id + 1]`. */
  private ends = IntList.of(new Int32Array(1));
  /** Two for each string. */
  private hashes = new IntList();
  /** Open addressing: id + 1, or 0 where free. */
  private slots: Int32Array = new Int32Array(64);

  /** The id of the string with these two hashes, or -1. */
  findHashed(first: number, second: number): number {
    const { slots } = this;
    const hashes = this.hashes.items;
    const mask = slots.length - 1;
    for (let slot = (first ^ (first >>> 16)) & mask; ; slot = (slot + 1) & mask) {
      const id = slots[slot] - 1;
      if (id < 0 || (hashes[2 * id] === first && hashes[2 * id + 1] === second)) return id;
    }
  }

  find(text: string): number {
    return this.look(text, false);
  }

  intern(text: string): number {
    return this.look(text, true);
  }

  text(id: number): string {
    const codes: number[] = [];
    for (let at = this.ends.items[id]; at < this.ends.items[id + 1]; at++) codes.push(this.units[at]);
    return String.fromCharCode(...codes);
  }

  lengthOf(id: number): number {
    return this.ends.items[id + 1] - this.ends.items[id];
  }

  /** 0 past the string's end. */
  unit(id: number, at: number): number {
    return at < this.lengthOf(id) ? this.units[this.ends.items[id] + at] : 0;
  }

  /** A sieve for near spellings: the strings whose length and set of letters are within so many edits of a text's. */
  alike(text: string, edits: number): number[] {
    const [{ units }, ends] = [this, this.ends.items];
    let wanted = 0;
    // A shift counts modulo 32, so letters that share a bit only let more through.
    for (let at = 0; at < text.length; at++) wanted |= 1 << text.charCodeAt(at);
    const isFew = (bits: number): boolean => {
      for (let nth = 0; nth < edits; nth++) bits &= bits - 1;
      return bits === 0;
    };
    const found: number[] = [];
    for (let id = 0; id < this.size; id++) {
      if (Math.abs(ends[id + 1] - ends[id] - text.length) > edits) continue;
      let held = 0;
      for (let at = ends[id]; at < ends[id + 1]; at++) held |= 1 << units[at];
      if (isFew(held & ~wanted) && isFew(wanted & ~held)) found.push(id);
    }
    return found;
  }

  startsWith(id: number, prefix: string): boolean {
    const from = this.ends.items[id];
    if (this.lengthOf(id) < prefix.length) return false;
    for (let at = 0; at < prefix.length; at++) if (this.units[from + at] !== prefix.charCodeAt(at)) return false;
    return true;
  }

  /** Unlike the id, the hash does not depend on the order of arrival, so it breaks ties the same way in every build. */
  hash(id: number): number {
    return this.hashes.items[2 * id];
  }

  /** The strings that have a 1 in `kept`. The others keep their ids, but leave no text or hash. */
  save(kept: Uint8Array): SavedStrings {
    const saved = {
      units: this.units.slice(0, this.ends.items[this.size]),
      ends: this.ends.view(),
      hashes: this.hashes.view().slice(),
      slots: this.slots.slice(),
    };
    const copy = StringTable.restore(saved);
    for (let id = 0; id < this.size; id++) if (!kept[id] && !copy.isErased(id)) copy.erase(id);
    return saved;
  }

  static restore({ units, ends, hashes, slots }: SavedStrings): StringTable {
    return Object.assign(new StringTable(), {
      size: ends.length - 1,
      units,
      slots,
      ends: IntList.of(ends),
      hashes: IntList.of(hashes),
    });
  }

  private look(text: string, adds: boolean): number {
    let first = 0;
    let second = 0;
    for (let at = 0; at < text.length; at++) {
      const unit = text.charCodeAt(at);
      first = mix(first, unit);
      second = mixAgain(second, unit);
    }
    const id = this.findHashed(first, second);
    return id < 0 && adds ? this.add(text, first, second) : id;
  }

  private add(text: string, first: number, second: number): number {
    const id = this.size++;
    let end = this.ends.items[id];
    if (end + text.length > this.units.length) {
      const grown = new Uint16Array(2 * (end + text.length));
      grown.set(this.units);
      this.units = grown;
    }
    for (let at = 0; at < text.length; at++) this.units[end++] = text.charCodeAt(at);
    this.ends.push(end);
    this.hashes.push(first);
    this.hashes.push(second);
    if (2 * this.size > this.slots.length) {
      this.slots = new Int32Array(4 * this.slots.length);
      for (let old = 0; old < id; old++) if (!this.isErased(old)) this.place(old);
    }
    this.place(id);
    return id;
  }

  private isErased(id: number): boolean {
    return (this.hashes.items[2 * id] | this.hashes.items[2 * id + 1]) === 0;
  }

  /** Open addressing cannot leave a gap, so the strings that follow in the same cluster are placed again. */
  private erase(id: number): void {
    const { slots } = this;
    const mask = slots.length - 1;
    const hash = this.hash(id);
    for (let slot = (hash ^ (hash >>> 16)) & mask; slots[slot] !== 0; slot = (slot + 1) & mask) {
      const other = slots[slot] - 1;
      slots[slot] = 0;
      if (other !== id) this.place(other);
    }
    this.units.fill(0, this.ends.items[id], this.ends.items[id + 1]);
    this.hashes.items.fill(0, 2 * id, 2 * id + 2);
  }

  private place(id: number): void {
    const hash = this.hash(id);
    const mask = this.slots.length - 1;
    let slot = (hash ^ (hash >>> 16)) & mask;
    while (this.slots[slot] !== 0) slot = (slot + 1) & mask;
    this.slots[slot] = id + 1;
  }
}
