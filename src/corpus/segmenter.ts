import { IntList } from '../math/int-list';
import {
  IS_HEADING,
  JOINED,
  LINE_END,
  LINE_INFO,
  LINE_SHIFT,
  LINE_SIZE,
  STARTS_BLOCK,
  STARTS_DOCUMENT,
  TAG,
  FORM_SHIFT,
} from '../text/stream';
import type { Stream } from '../text/stream';
import { COMPOUND, CONNECTOR, MAX_PARTS, PLAIN } from '../text/word';
import { DUPLICATE, GLUED, IN_HEADING, SPAN, spanToken, TERM_SHIFT } from './tokens';
import type { Lexicon } from './lexicon';
import type { ListRules } from './term-lists';
import { SEGMENTER } from './parameters';
import { phraseEnd } from './phrase-matcher';

/** Leaves room for one more compound under the limit. */
const ANYWHERE = SEGMENTER.max - MAX_PARTS - 1;

/** `addWords` relies on these values: only a connector is even. */
const SKIP = -1;
const CONNECT = -2;
/** A compound, or the last word of a listed phrase. */
const SPECIAL = -3;

export interface Passages {
  file: Int32Array;
  document: Int32Array;
  firstWord: Int32Array;
  /** Zero-based and inclusive. */
  firstLine: Int32Array;
  lastLine: Int32Array;
}

/** The word after a passage's last, given the words of its file. */
export const wordEnd = ({ file, firstWord }: Passages, passage: number, words: Int32Array): number =>
  file[passage + 1] === file[passage] ? firstWord[passage + 1] : words.length;

export interface TermRules {
  lexicon: Lexicon;
  formCounts: Int32Array;
  /** The normal form of the term that each normal form counts as. */
  canonical: Int32Array;
  /** The same before groups are applied. */
  lemmas: Int32Array;
  rules: ListRules;
}

/** Lays streams out as tokens, with normal forms in place of terms, and cuts them into passages. */
export class Segmenter {
  readonly tokens: IntList;
  readonly starts = new IntList();
  private readonly file = new IntList();
  private readonly document = new IntList();
  private readonly firstWord = new IntList();
  private readonly firstLine = new IntList();
  private readonly lastLine = new IntList();
  /** For each word, its term's normal form or what else to do with it. */
  private readonly plan: Int32Array;
  private documents = 0;
  private documentStart = 0;
  /** Where the open passage starts, or -1 between passages. */
  private open = -1;
  private glued = 0;

  constructor(private readonly input: TermRules) {
    const { lexicon, formCounts, lemmas, rules } = input;
    this.plan = new Int32Array(formCounts.length);
    let capacity = 0;
    for (let form = 0; form < formCounts.length; form++) {
      if (formCounts[form] === 0) continue;
      const kind = lexicon.kind(form);
      const endsPhrase = rules.phrases.size > 0 && rules.phrases.has(lemmas[lexicon.normalForm(form)]);
      this.plan[form] =
        kind === COMPOUND || endsPhrase ? SPECIAL : kind === CONNECTOR ? CONNECT : this.normalFormOf(form);
      if (kind <= COMPOUND) capacity += formCounts[form];
    }
    this.tokens = new IntList(capacity + 2 * ANYWHERE);
  }

  add(file: number, { words, lines }: Stream, duplicates: Uint8Array): void {
    this.open = -1;
    this.documentStart = -1;
    let at = 0;
    for (let line = 0; line < lines.length; line += LINE_SIZE) {
      const info = lines[line + LINE_INFO];
      const end = lines[line + LINE_END];
      const enough =
        info & IS_HEADING ? SEGMENTER.atHeading : info & STARTS_BLOCK ? SEGMENTER.atBlock : SEGMENTER.atLine;
      if (info & STARTS_DOCUMENT) this.open = this.documentStart = -1;
      else if (
        this.tokens.length - this.open >= enough &&
        words.length > Math.max(SEGMENTER.shortFile, at + SEGMENTER.shortRest)
      )
        this.open = -1;
      const flags = (duplicates[line] ? DUPLICATE : 0) | (info & IS_HEADING ? IN_HEADING : 0);
      while (at < end) {
        const { length } = this.tokens;
        const wasClosed = this.open < 0;
        if (wasClosed) {
          this.open = length;
          this.glued = 0;
        }
        const from = at;
        at = this.addWords(words, at, end, flags);
        if (this.tokens.length > length) {
          if (wasClosed) this.startPassage(file, from, info >> LINE_SHIFT);
          this.lastLine.items[this.lastLine.length - 1] = info >> LINE_SHIFT;
        } else if (wasClosed) this.open = -1;
        if (at < end) this.open = -1;
      }
    }
  }

  finish(): { passages: Passages; documentCount: number } {
    this.starts.push(this.tokens.length);
    const passages = {
      file: this.file.view(),
      document: this.document.view(),
      firstWord: this.firstWord.view(),
      firstLine: this.firstLine.view(),
      lastLine: this.lastLine.view(),
    };
    return { passages, documentCount: this.documents };
  }

  private startPassage(file: number, word: number, line: number): void {
    if (this.documentStart < 0 || this.starts.length - this.documentStart >= SEGMENTER.passagesPerDocument) {
      this.documentStart = this.starts.length;
      this.documents++;
    }
    this.starts.push(this.open);
    this.file.push(file);
    this.document.push(this.documents - 1);
    this.firstWord.push(word);
    this.firstLine.push(line);
    this.lastLine.push(line);
  }

  /** Adds words until the line ends or the passage is full, and returns the next word. */
  private addWords(words: Int32Array, at: number, end: number, flags: number): number {
    const { plan, tokens } = this;
    tokens.reserve(2 * ANYWHERE);
    const full = this.open + SEGMENTER.atPunctuation;
    let { items, length } = tokens;
    let { glued } = this;
    for (; at < end; at++) {
      const word = words[at];
      if (
        length >= full &&
        (length - this.open >= ANYWHERE || (!(word & JOINED) && words.length > SEGMENTER.shortFile))
      )
        break;
      const normalForm = plan[word >> FORM_SHIFT];
      const own = flags & ~((word & TAG) >> 2);
      glued &= -(word & JOINED);
      if (normalForm !== SPECIAL) {
        // Half of all words are stop words, in no order that a branch could predict. So every word is written, and
        // only a term moves the end on.
        const isTerm = ~normalForm >> 31;
        items[length] = (normalForm << TERM_SHIFT) | own | glued;
        length -= isTerm;
        glued = (GLUED & isTerm) | (glued & -(~normalForm & 1));
      } else {
        tokens.length = length;
        glued = this.addSpecial(words, at, own, glued);
        tokens.reserve(2 * ANYWHERE);
        ({ items, length } = tokens);
      }
    }
    tokens.length = length;
    this.glued = glued;
    return at;
  }

  /** Returns the glue for the next word. */
  private addSpecial(words: Int32Array, at: number, flags: number, glued: number): number {
    const { lexicon, canonical, lemmas, rules } = this.input;
    const form = words[at] >> FORM_SHIFT;
    const normalForm = this.normalFormOf(form);
    let width = 0;
    for (let nth = 0, count = lexicon.partCount(form); nth < count; nth++) {
      const part = this.normalFormOf(lexicon.part(form, nth));
      // A part in the same group as its whole would count one use twice.
      if (part < 0 || part === normalForm) continue;
      this.tokens.push((part << TERM_SHIFT) | flags);
      width++;
    }
    if (normalForm >= 0)
      this.tokens.push((width > 0 ? spanToken(normalForm, width) : (normalForm << TERM_SHIFT) | glued) | flags);
    let glue = normalForm >= 0 && width === 0 ? GLUED : 0;
    for (const phrase of rules.phrases.get(lemmas[lexicon.normalForm(form)]) ?? []) {
      const covered = this.positionsOf(words, at, phrase.lemmas);
      if (covered < 0) continue;
      if (rules.stop.has(phrase.normalForm)) {
        this.unglue(covered);
        glue = 0;
        continue;
      }
      const term = canonical[phrase.normalForm];
      this.tokens.push((covered > 0 ? spanToken(term, Math.min(covered, MAX_PARTS)) : term << TERM_SHIFT) | flags);
      return 0;
    }
    return glue;
  }

  /** Keeps the last positions out of every learned phrase, or pieces of a hidden phrase would come back in others. */
  private unglue(positions: number): void {
    const { items, length } = this.tokens;
    for (let at = length - 1; positions > 0 && at >= 0; at--) {
      if (!(items[at] & SPAN)) positions--;
      items[at] &= ~GLUED;
    }
  }

  /** The positions that a phrase takes if the words up to `last` spell it, or else -1. */
  private positionsOf(words: Int32Array, last: number, phrase: number[]): number {
    const { lexicon, lemmas } = this.input;
    const formAt = (back: number): number => words[last - back] >> FORM_SHIFT;
    // Connectors make its length unknown, so it is matched from the end.
    const backwards = {
      continues: (back: number) => back <= last && (words[last - back + 1] & JOINED) !== 0,
      matches: (back: number, nth: number) => lemmas[lexicon.normalForm(formAt(back))] === phrase.at(-1 - nth),
      connects: (back: number) => lexicon.kind(formAt(back)) === CONNECTOR,
    };
    const length = phraseEnd(backwards, 0, phrase.length);
    if (length < 0) return -1;
    return words.subarray(last + 1 - length, last + 1).reduce((positions, word) => {
      const form = word >> FORM_SHIFT;
      return (
        positions + (lexicon.kind(form) === PLAIN ? Number(this.normalFormOf(form) >= 0) : lexicon.partCount(form))
      );
    }, 0);
  }

  private normalFormOf(form: number): number {
    const { lexicon, canonical, lemmas, rules } = this.input;
    const normalForm = lexicon.normalForm(form);
    return lexicon.kind(form) > COMPOUND || (rules.stop.size > 0 && rules.stop.has(lemmas[normalForm]))
      ? SKIP
      : canonical[normalForm];
  }
}
