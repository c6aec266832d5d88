import { IntList } from '../math/int-list';
import { readingOf, spellingOf } from '../text/readings';
import { LINE_END, LINE_HASH, LINE_SIZE, FORM_SHIFT, type Stream } from '../text/stream';
import { mix, StringTable, type SavedStrings } from '../text/string-table';
import { COMPOUND, describe, PLAIN, tidy } from '../text/word';

/**
 * Each word's record in `facts`: these fields, then the normal forms of its lemmas, then the words that are its parts.
 */
const KIND = 0;
const NORMAL_FORM = 1;
const FLAGS = 2;
const PLURAL = 3;
const LEMMA_COUNT = 4;
const PART_COUNT = 5;
const HEADER_SIZE = 6;
const NONE: never[] = [];

const LAST_LATIN = 0x24f;

const CERTAIN = 1;
const CAPITALISED = 2;
const FOREIGN = 4;

export interface SavedLexicon {
  forms: SavedStrings;
  normalForms: SavedStrings;
  facts: Int32Array;
  starts: Int32Array;
}

/**
 * Every word that any stream has held, and what each is by itself. It only grows, so a form's id and a normal form's id
 * stay the same from one build to the next. A normal form is a word in lower case, or several of them for a phrase.
 */
export class Lexicon {
  readonly forms = new StringTable();
  readonly normalForms = new StringTable();
  private readonly facts = new IntList();
  private readonly starts = new IntList();

  intern(written: string): number {
    const word = tidy(written);
    const id = this.forms.intern(word);
    if (id < this.starts.length) return id;
    this.starts.push(0);
    const { kind, normalForm, inflection, parts: partWords } = describe(word);
    const parts = partWords?.map((part) => this.intern(part)).filter((part) => this.kind(part) === PLAIN) ?? NONE;
    const lemmas = inflection?.lemmas ?? NONE;
    const { facts, normalForms } = this;
    this.starts.items[id] = facts.length;
    facts.push(kind === COMPOUND && parts.length === 0 ? PLAIN : kind);
    facts.push(normalForms.intern(normalForm));
    facts.push(
      (inflection?.certain ? CERTAIN : 0) |
        (word === normalForm || word.endsWith(normalForm) ? 0 : CAPITALISED) |
        (readingOf(word) > 0 || word.charCodeAt(0) > LAST_LATIN ? FOREIGN : 0),
    );
    facts.push(inflection?.unlessNoun ? normalForms.intern(`${normalForm}s`) : -1);
    facts.push(lemmas.length);
    facts.push(parts.length);
    for (const lemma of lemmas) facts.push(normalForms.intern(lemma));
    for (const part of parts) facts.push(part);
    return id;
  }

  /** Renumbers a tokenizer's stream in place, given the id here of each of its words, and hashes the lines. */
  adopt({ words, lines }: Stream, ids: Int32Array): void {
    let at = 0;
    for (let line = 0; line < lines.length; line += LINE_SIZE) {
      let hash = 1;
      for (const end = lines[line + LINE_END]; at < end; at++) {
        const local = words[at] >> FORM_SHIFT;
        const form = ids[local];
        words[at] += (form - local) << FORM_SHIFT;
        hash = mix(hash, form);
        hash ^= hash >>> 15;
      }
      lines[line + LINE_HASH] = hash;
    }
  }

  kind(form: number): number {
    return this.field(form, KIND);
  }

  normalForm(form: number): number {
    return this.field(form, NORMAL_FORM);
  }

  spelling(form: number): string {
    return spellingOf(this.forms.text(form));
  }

  reading(form: number): number {
    return readingOf(this.forms.text(form));
  }

  /** The number of normal forms that the word may be an inflection of. See `Inflection` for this and the next three. */
  lemmaCount(form: number): number {
    return this.field(form, LEMMA_COUNT);
  }

  lemma(form: number, nth: number): number {
    return this.field(form, HEADER_SIZE + nth);
  }

  isCertain(form: number): boolean {
    return (this.field(form, FLAGS) & CERTAIN) !== 0;
  }

  /** The normal form of the plural that would show the word to be a noun, or -1. */
  plural(form: number): number {
    return this.field(form, PLURAL);
  }

  hasCapitals(form: number): boolean {
    return (this.field(form, FLAGS) & CAPITALISED) !== 0;
  }

  /** Whether it is read in another language than English, or is in another script. */
  isForeign(form: number): boolean {
    return (this.field(form, FLAGS) & FOREIGN) !== 0;
  }

  partCount(form: number): number {
    return this.field(form, PART_COUNT);
  }

  /** A compound's parts, counted from the first. */
  part(form: number, nth: number): number {
    return this.field(form, HEADER_SIZE + this.lemmaCount(form) + nth);
  }

  /**
   * Only the words that have uses, with their normal forms and those of the terms. What a deleted file said is not
   * kept.
   */
  save(uses: Int32Array, termNormalForms: Int32Array): SavedLexicon {
    const forms = new Uint8Array(this.forms.size);
    const normalForms = new Uint8Array(this.normalForms.size);
    for (let term = 0; term < termNormalForms.length; term++) normalForms[termNormalForms[term]] = 1;
    for (let form = 0; form < uses.length; form++) {
      if (uses[form] === 0) continue;
      forms[form] = normalForms[this.normalForm(form)] = 1;
      if (this.plural(form) >= 0) normalForms[this.plural(form)] = 1;
      for (let nth = this.lemmaCount(form) - 1; nth >= 0; nth--) normalForms[this.lemma(form, nth)] = 1;
    }
    return {
      forms: this.forms.save(forms),
      normalForms: this.normalForms.save(normalForms),
      facts: this.facts.view(),
      starts: this.starts.view(),
    };
  }

  static restore(saved: SavedLexicon): Lexicon {
    return Object.assign(new Lexicon(), {
      forms: StringTable.restore(saved.forms),
      normalForms: StringTable.restore(saved.normalForms),
      facts: IntList.of(saved.facts),
      starts: IntList.of(saved.starts),
    });
  }

  private field(form: number, field: number): number {
    return this.facts.items[this.starts.items[form] + field];
  }
}
