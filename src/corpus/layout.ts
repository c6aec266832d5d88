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
  WORD_SHIFT,
} from '../text/stream';
import type { Stream } from '../text/stream';
import { COMPOUND, CONNECTOR, MOST_PARTS, PLAIN } from '../text/word';
import { ECHO, GLUED, IN_HEADING, spanEntry, TERM_SHIFT } from './entries';
import type { Lexicon } from './lexicon';
import type { KeyRules } from './term-lists';

// An article ends at the best boundary that comes: the better the boundary, the fewer terms it needs before it.
const AT_HEADING = 25;
const AT_BLOCK = 35;
const AT_LINE = 60;
const AT_PUNCTUATION = 80;
/** Leaves room for one more compound under the limit of 150 terms. */
const ANYWHERE = 150 - MOST_PARTS - 1;
/** A rest of fewer tokens than this joins the article before it. */
const SHORT_REST = 30;
/** A file this short is one article. */
const SHORT_FILE = 100;
/** A longer file counts as several documents. */
const ARTICLES_PER_DOCUMENT = 80;

/** `addTokens` relies on these values: only a connector is even. */
const SKIP = -1;
const CONNECT = -2;
/** A compound, or the last word of a listed phrase. */
const SPECIAL = -3;

export interface Articles {
  file: Int32Array;
  document: Int32Array;
  firstToken: Int32Array;
  /** Zero-based and inclusive. */
  firstLine: Int32Array;
  lastLine: Int32Array;
}

/** The token after an article's last, given the tokens of its file. */
export const tokenEnd = ({ file, firstToken }: Articles, article: number, tokens: Int32Array): number =>
  file[article + 1] === file[article] ? firstToken[article + 1] : tokens.length;

export interface LayoutInput {
  lexicon: Lexicon;
  wordCounts: Int32Array;
  /** The key of the term that each key counts as. */
  canonical: Int32Array;
  /** The same before groups are applied. */
  folded: Int32Array;
  rules: KeyRules;
}

/** Lays streams out as entries, with keys in place of terms, and cuts them into articles. */
export class Layout {
  readonly entries: IntList;
  readonly starts = new IntList();
  private readonly file = new IntList();
  private readonly document = new IntList();
  private readonly firstToken = new IntList();
  private readonly firstLine = new IntList();
  private readonly lastLine = new IntList();
  /** For each word, its term's key or what else to do with it. */
  private readonly plan: Int32Array;
  private documents = 0;
  private documentStart = 0;
  /** Where the open article starts, or -1 between articles. */
  private open = -1;
  private glued = 0;

  constructor(private readonly input: LayoutInput) {
    const { lexicon, wordCounts, folded, rules } = input;
    this.plan = new Int32Array(wordCounts.length);
    let capacity = 0;
    for (let word = 0; word < wordCounts.length; word++) {
      if (wordCounts[word] === 0) continue;
      const kind = lexicon.kind(word);
      const endsPhrase = rules.phrases.size > 0 && rules.phrases.has(folded[lexicon.key(word)]);
      this.plan[word] = kind === COMPOUND || endsPhrase ? SPECIAL : kind === CONNECTOR ? CONNECT : this.keyOf(word);
      if (kind <= COMPOUND) capacity += wordCounts[word];
    }
    this.entries = new IntList(capacity + 2 * ANYWHERE);
  }

  add(file: number, { tokens, lines }: Stream, echoes: Uint8Array): void {
    this.open = -1;
    this.documentStart = -1;
    let at = 0;
    for (let line = 0; line < lines.length; line += LINE_SIZE) {
      const info = lines[line + LINE_INFO];
      const end = lines[line + LINE_END];
      const enough = info & IS_HEADING ? AT_HEADING : info & STARTS_BLOCK ? AT_BLOCK : AT_LINE;
      if (info & STARTS_DOCUMENT) this.open = this.documentStart = -1;
      else if (this.entries.length - this.open >= enough && tokens.length > Math.max(SHORT_FILE, at + SHORT_REST))
        this.open = -1;
      const flags = (echoes[line] ? ECHO : 0) | (info & IS_HEADING ? IN_HEADING : 0);
      while (at < end) {
        const { length } = this.entries;
        const wasClosed = this.open < 0;
        if (wasClosed) {
          this.open = length;
          this.glued = 0;
        }
        const from = at;
        at = this.addTokens(tokens, at, end, flags);
        if (this.entries.length > length) {
          if (wasClosed) this.startArticle(file, from, info >> LINE_SHIFT);
          this.lastLine.items[this.lastLine.length - 1] = info >> LINE_SHIFT;
        } else if (wasClosed) this.open = -1;
        if (at < end) this.open = -1;
      }
    }
  }

  finish(): { articles: Articles; documentCount: number } {
    this.starts.push(this.entries.length);
    const articles = {
      file: this.file.view(),
      document: this.document.view(),
      firstToken: this.firstToken.view(),
      firstLine: this.firstLine.view(),
      lastLine: this.lastLine.view(),
    };
    return { articles, documentCount: this.documents };
  }

  private startArticle(file: number, token: number, line: number): void {
    if (this.documentStart < 0 || this.starts.length - this.documentStart >= ARTICLES_PER_DOCUMENT) {
      this.documentStart = this.starts.length;
      this.documents++;
    }
    this.starts.push(this.open);
    this.file.push(file);
    this.document.push(this.documents - 1);
    this.firstToken.push(token);
    this.firstLine.push(line);
    this.lastLine.push(line);
  }

  /** Adds tokens until the line ends or the article is full, and returns the next token. */
  private addTokens(tokens: Int32Array, at: number, end: number, flags: number): number {
    const { plan, entries } = this;
    entries.reserve(2 * ANYWHERE);
    const full = this.open + AT_PUNCTUATION;
    let { items, length } = entries;
    let { glued } = this;
    for (; at < end; at++) {
      const token = tokens[at];
      if (length >= full && (length - this.open >= ANYWHERE || (!(token & JOINED) && tokens.length > SHORT_FILE)))
        break;
      const key = plan[token >> WORD_SHIFT];
      const own = flags & ~((token & TAG) >> 2);
      glued &= -(token & JOINED);
      if (key !== SPECIAL) {
        // Half of all words are stop words, in no order that a branch could predict. So every word is written, and
        // only a term moves the end on.
        const isTerm = ~key >> 31;
        items[length] = (key << TERM_SHIFT) | own | glued;
        length -= isTerm;
        glued = (GLUED & isTerm) | (glued & -(~key & 1));
      } else {
        entries.length = length;
        glued = this.addSpecial(tokens, at, own, glued);
        entries.reserve(2 * ANYWHERE);
        ({ items, length } = entries);
      }
    }
    entries.length = length;
    this.glued = glued;
    return at;
  }

  /** Returns the glue for the next word. */
  private addSpecial(tokens: Int32Array, at: number, flags: number, glued: number): number {
    const { lexicon, canonical, folded, rules } = this.input;
    const word = tokens[at] >> WORD_SHIFT;
    const key = this.keyOf(word);
    let width = 0;
    for (let nth = 0, count = lexicon.partCount(word); nth < count; nth++) {
      const part = this.keyOf(lexicon.part(word, nth));
      // A part in the same group as its whole would count one use twice.
      if (part < 0 || part === key) continue;
      this.entries.push((part << TERM_SHIFT) | flags);
      width++;
    }
    if (key >= 0) this.entries.push((width > 0 ? spanEntry(key, width) : (key << TERM_SHIFT) | glued) | flags);
    for (const phrase of rules.phrases.get(folded[lexicon.key(word)]) ?? []) {
      const covered = this.positionsOf(tokens, at, phrase.words);
      if (covered < 0 || rules.stop.has(phrase.key)) continue;
      const term = canonical[phrase.key];
      this.entries.push((covered > 0 ? spanEntry(term, Math.min(covered, MOST_PARTS)) : term << TERM_SHIFT) | flags);
      return 0;
    }
    return key >= 0 && width === 0 ? GLUED : 0;
  }

  /** The positions that these keys take if the tokens up to `last` spell them, or else -1. */
  private positionsOf(tokens: Int32Array, last: number, keys: number[]): number {
    const { lexicon, folded } = this.input;
    const first = last - keys.length + 1;
    let positions = 0;
    for (let at = first; at <= last; at++) {
      if (at < 0 || (at > first && !(tokens[at] & JOINED))) return -1;
      const word = tokens[at] >> WORD_SHIFT;
      if (folded[lexicon.key(word)] !== keys[at - first]) return -1;
      positions += lexicon.kind(word) === PLAIN ? Number(this.keyOf(word) >= 0) : lexicon.partCount(word);
    }
    return positions;
  }

  private keyOf(word: number): number {
    const { lexicon, canonical, folded, rules } = this.input;
    const key = lexicon.key(word);
    return lexicon.kind(word) > COMPOUND ||
      (rules.stop.size > 0 && (rules.stop.has(folded[key]) || rules.stop.has(canonical[key])))
      ? SKIP
      : canonical[key];
  }
}
