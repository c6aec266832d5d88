import { IntList } from '../math/int-list';
import { readingOf, spellingOf } from '../text/readings';
import { LINE_END, LINE_HASH, LINE_SIZE, WORD_SHIFT, type Stream } from '../text/stream';
import { mix, StringTable, type SavedStrings } from '../text/string-table';
import { COMPOUND, describe, PLAIN, tidy } from '../text/word';

/** Each word's record in `facts`: these fields, then the keys of its bases, then the words that are its parts. */
const KIND = 0;
const KEY = 1;
const FLAGS = 2;
const PLURAL = 3;
const BASE_COUNT = 4;
const PART_COUNT = 5;
const HEADER_SIZE = 6;
const NONE: never[] = [];

const CERTAIN = 1;
const CAPITALISED = 2;

export interface SavedLexicon {
  words: SavedStrings;
  keys: SavedStrings;
  facts: Int32Array;
  starts: Int32Array;
}

/**
 * Every word that any stream has held, and what each is by itself. It only grows, so a word's id and a key's id stay
 * the same from one build to the next. A key is a word in lower case, or several of them for a phrase.
 */
export class Lexicon {
  readonly words = new StringTable();
  readonly keys = new StringTable();
  private readonly facts = new IntList();
  private readonly starts = new IntList();

  intern(written: string): number {
    const word = tidy(written);
    const id = this.words.intern(word);
    if (id < this.starts.length) return id;
    this.starts.push(0);
    const { kind, key, inflection, parts: partWords } = describe(word);
    const parts = partWords?.map((part) => this.intern(part)).filter((part) => this.kind(part) === PLAIN) ?? NONE;
    const bases = inflection?.bases ?? NONE;
    const { facts, keys } = this;
    this.starts.items[id] = facts.length;
    facts.push(kind === COMPOUND && parts.length === 0 ? PLAIN : kind);
    facts.push(keys.intern(key));
    facts.push((inflection?.certain ? CERTAIN : 0) | (word === key || word.endsWith(key) ? 0 : CAPITALISED));
    facts.push(inflection?.unlessNoun ? keys.intern(`${key}s`) : -1);
    facts.push(bases.length);
    facts.push(parts.length);
    for (const base of bases) facts.push(keys.intern(base));
    for (const part of parts) facts.push(part);
    return id;
  }

  /** Renumbers a tokenizer's stream in place, given the id here of each of its words, and hashes the lines. */
  adopt({ tokens, lines }: Stream, ids: Int32Array): void {
    let at = 0;
    for (let line = 0; line < lines.length; line += LINE_SIZE) {
      let hash = 1;
      for (const end = lines[line + LINE_END]; at < end; at++) {
        const local = tokens[at] >> WORD_SHIFT;
        const word = ids[local];
        tokens[at] += (word - local) << WORD_SHIFT;
        hash = mix(hash, word);
        hash ^= hash >>> 15;
      }
      lines[line + LINE_HASH] = hash;
    }
  }

  kind(word: number): number {
    return this.field(word, KIND);
  }

  key(word: number): number {
    return this.field(word, KEY);
  }

  spelling(word: number): string {
    return spellingOf(this.words.text(word));
  }

  reading(word: number): number {
    return readingOf(this.words.text(word));
  }

  /** The number of keys that the word may be an inflection of. See `Inflection` for this and the next three. */
  baseCount(word: number): number {
    return this.field(word, BASE_COUNT);
  }

  base(word: number, nth: number): number {
    return this.field(word, HEADER_SIZE + nth);
  }

  isCertain(word: number): boolean {
    return (this.field(word, FLAGS) & CERTAIN) !== 0;
  }

  /** The key of the plural that would show the word to be a noun, or -1. */
  plural(word: number): number {
    return this.field(word, PLURAL);
  }

  hasCapitals(word: number): boolean {
    return (this.field(word, FLAGS) & CAPITALISED) !== 0;
  }

  partCount(word: number): number {
    return this.field(word, PART_COUNT);
  }

  /** A compound's parts, counted from the first. */
  part(word: number, nth: number): number {
    return this.field(word, HEADER_SIZE + this.baseCount(word) + nth);
  }

  /** Only the words that have uses, with their keys and those of the terms. What a deleted file said is not kept. */
  save(uses: Int32Array, termKeys: Int32Array): SavedLexicon {
    const words = new Uint8Array(this.words.size);
    const keys = new Uint8Array(this.keys.size);
    for (let term = 0; term < termKeys.length; term++) keys[termKeys[term]] = 1;
    for (let word = 0; word < uses.length; word++) {
      if (uses[word] === 0) continue;
      words[word] = keys[this.key(word)] = 1;
      if (this.plural(word) >= 0) keys[this.plural(word)] = 1;
      for (let nth = this.baseCount(word) - 1; nth >= 0; nth--) keys[this.base(word, nth)] = 1;
    }
    return {
      words: this.words.save(words),
      keys: this.keys.save(keys),
      facts: this.facts.view(),
      starts: this.starts.view(),
    };
  }

  static restore(saved: SavedLexicon): Lexicon {
    return Object.assign(new Lexicon(), {
      words: StringTable.restore(saved.words),
      keys: StringTable.restore(saved.keys),
      facts: IntList.of(saved.facts),
      starts: IntList.of(saved.starts),
    });
  }

  private field(word: number, field: number): number {
    return this.facts.items[this.starts.items[word] + field];
  }
}
