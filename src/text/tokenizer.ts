import { IntList } from '../math/int-list';
import { KINDS, LETTER, MARK, NEWLINE, SPACE, UNSPACED } from './characters';
import { isDigit, isEncoded, isNotAWord, isNumber, LONGEST_WORD, mayBeAddress, mayBeEncoded } from './noise';
import type { Keywords, Page, Range } from './page';
import { Readings } from './readings';
import {
  CODE,
  firstWord,
  IS_HEADING,
  JOINED,
  KIND_SHIFT,
  LINE_SHIFT,
  STARTS_BLOCK,
  STARTS_DOCUMENT,
  TAG,
  FORM_SHIFT,
} from './stream';
import type { Stream } from './stream';
import { mix, mixAgain, StringTable } from './string-table';
import { splitUnspaced } from './unspaced';
import { tidy } from './word';

const LINE_FEED = 0x0a;
const BLANK = 0x20;
const HASH = 0x23;
const APOSTROPHE = 0x27;
const PLUS = 0x2b;
const HYPHEN = 0x2d;
const DOT = 0x2e;
const SLASH = 0x2f;
const COLON = 0x3a;
const AT = 0x40;
const BAR = 0x7c;
const CURLY_APOSTROPHE = 0x2019;

const PROSE_ROLE = 0;
const TAG_ROLE = 1;
const FIRST_CODE_ROLE = 2;
const UNKNOWN = -1;
const NOT_A_WORD = -2;
const ENCODED = -3;
/** Sentinels after the text, so that looking ahead needs no bounds check. */
const PADDING = 4;
/** Intl.Segmenter slows down with the length of its input. */
const LONGEST_RUN = 200;

/** Most files share this, so it must not be one of the arrays that a thread hands over. */
const NOTHING = new Int32Array(0);
const copyOf = (list: IntList): Int32Array => (list.length > 0 ? list.items.slice(0, list.length) : NOTHING);
const textsAt = ({ text }: Page, ranges: Range[]): string =>
  [...new Set(ranges.map((range) => tidy(text.slice(...range))))].join('\n');

/** Turns pages into streams whose word ids refer to this tokenizer's own `words`. */
export class Tokenizer {
  readonly forms = new StringTable();
  private readonly readings = new Readings(this.forms);
  private units = new Uint16Array(0);
  private roles = new Uint8Array(0);
  private keywordSets: Keywords[] = [];
  private text = '';
  /** Whether a word at the start of the next line would be joined to the last. */
  private joined = 0;
  private readonly words = new IntList();
  private readonly lines = new IntList();

  private readonly numbers = new IntList();
  private readonly declared = new IntList();
  /** Those that are still to come, the next one last. */
  private declarations: Page['declarations'] = [];

  /** If given, these receive the start and end offset of each word, and of each number. */
  constructor(
    private readonly ranges?: IntList,
    private readonly numberRanges?: IntList,
  ) {}

  read(page: Page): Stream {
    this.load(page);
    const headings = page.headings.map(([at]) => at).sort((a, b) => b - a);
    const documents = page.documents.toReversed();
    let flags = STARTS_BLOCK;
    for (let from = 0, line = 0; from <= page.text.length; line++) {
      const before = this.words.length;
      const end = this.readLine(from);
      let isHeading = false;
      for (; headings.length > 0 && headings[headings.length - 1] <= end; headings.pop()) isHeading = true;
      for (; documents.length > 0 && documents[documents.length - 1] <= end; documents.pop()) {
        flags |= STARTS_BLOCK | STARTS_DOCUMENT;
      }
      if (isHeading) flags |= STARTS_BLOCK;
      if (this.words.length > before) {
        this.lines.push(this.words.length);
        this.lines.push((line << LINE_SHIFT) | flags | (isHeading ? IS_HEADING : 0));
        this.lines.push(0);
        // No phrase runs into a block or out of a heading.
        if (flags !== 0) this.words.items[before] &= ~JOINED;
        if (isHeading) this.joined = 0;
        flags = 0;
      } else flags |= STARTS_BLOCK;
      from = end + 1;
    }
    const stream = {
      words: this.words.view().slice(),
      lines: this.lines.view().slice(),
      declarations: copyOf(this.declared),
      numbers: copyOf(this.numbers),
      links: page.links.map(({ target }) => target).join('\n'),
      tags: textsAt(page, page.tags),
      aliases: textsAt(page, page.aliases),
    };
    this.readings.markLanguages(stream);
    this.text = '';
    return stream;
  }

  private load({ text, marks, declarations }: Page): void {
    if (this.units.length < text.length + PADDING) {
      this.units = new Uint16Array(text.length + PADDING);
      this.roles = new Uint8Array(text.length + PADDING);
    }
    const { units, roles } = this;
    Buffer.from(units.buffer).write(text, 'utf16le');
    units.fill(LINE_FEED, text.length, text.length + PADDING);
    roles.fill(PROSE_ROLE, 0, text.length);
    this.text = text;
    this.keywordSets = [];
    this.words.length = this.lines.length = this.declared.length = this.numbers.length = 0;
    this.declarations = declarations.toReversed();
    for (const { from, to, role } of marks) {
      if (role === 'hidden') {
        for (let at = from; at < to; at++) if (units[at] !== LINE_FEED) units[at] = BAR;
      } else roles.fill(role === 'prose' ? PROSE_ROLE : role === 'tag' ? TAG_ROLE : this.codeRole(role), from, to);
    }
  }

  private codeRole(keywords: Keywords): number {
    if (!this.keywordSets.includes(keywords)) this.keywordSets.push(keywords);
    return FIRST_CODE_ROLE + this.keywordSets.indexOf(keywords);
  }

  /** Reads up to the line feed, and returns where that is. */
  private readLine(at: number): number {
    let { joined } = this;
    const { units, forms } = this;
    const kinds = KINDS;
    // Where the current run of text without spaces began, in case it turns out to be encoded data.
    let runWord = this.words.length;
    for (;;) {
      let unit = units[at];
      const kind = kinds[unit];
      if (kind === LETTER) {
        const from = at;
        let first = 0;
        let second = 0;
        do {
          first = mix(first, unit);
          second = mixAgain(second, unit);
          unit = units[++at];
        } while (kinds[unit] >= MARK || (unit === HYPHEN && kinds[units[at + 1]] === LETTER));
        let form = forms.findHashed(first, second);
        if (unit !== BLANK && unit !== LINE_FEED) {
          const skipped = this.skipAfter(from, at);
          const end = Math.max(skipped, at - from === 1 ? this.languageNameEnd(from) : at);
          if (end > at) form = skipped > at ? NOT_A_WORD : UNKNOWN;
          at = end;
        }
        if (form === UNKNOWN) form = this.addWord(from, at);
        if (form >= 0) this.emit(form, from, at, joined);
        else if (form === ENCODED) at = this.dropEncoded(runWord, at);
        joined = form >= 0 ? JOINED : 0;
        // One space follows most words, and is passed here to save a round.
        if (units[at] === BLANK) {
          at++;
          runWord = this.words.length;
        }
      } else if (kind === SPACE) {
        do at++;
        while (units[at] === BLANK);
        runWord = this.words.length;
      } else if (kind === NEWLINE) {
        this.joined = joined;
        return at;
      } else if (kind === UNSPACED) {
        at = this.readUnspaced(at, joined);
        joined = JOINED;
        runWord = this.words.length;
      } else {
        if (!mayBeEncoded(unit)) runWord = this.words.length;
        do at++;
        while (units[at] === BAR);
        // An apostrophe inside a word, as in `fil d'Ariane`, does not end a phrase.
        if ((unit !== APOSTROPHE && unit !== CURLY_APOSTROPHE) || kinds[units[at]] !== LETTER) joined = 0;
      }
    }
  }

  private emit(form: number, from: number, to: number, joined: number): void {
    const role = this.roles[from];
    if (role === PROSE_ROLE) this.words.push((form << FORM_SHIFT) | joined);
    else if (role === TAG_ROLE) this.words.push((form << FORM_SHIFT) | joined | TAG);
    else {
      if (this.declarations.length > 0) this.noteDeclaration(to);
      this.words.push((this.readings.inCode(form, this.keywordSets[role - FIRST_CODE_ROLE]) << FORM_SHIFT) | CODE);
    }
    if (this.ranges) {
      this.ranges.push(from);
      this.ranges.push(to);
    }
  }

  /** Of `Table::Open`, the last word is the one declared. */
  private noteDeclaration(end: number): void {
    const { declarations } = this;
    while (declarations.length > 0 && declarations[declarations.length - 1].to <= end) {
      const { to, kind } = declarations.pop()!;
      if (to === end) this.declared.push((this.words.length << KIND_SHIFT) | kind);
    }
  }

  /** Each part of a version is noted with the parts before it, so `v4.12.7` holds `4.12` and `4.12.7`. */
  private addNumber(from: number, to: number): void {
    const { units, words, lines } = this;
    if (units[from - 1] === DOT && isDigit(units[from - 2]))
      while (
        to - from < LONGEST_WORD &&
        (isDigit(units[from - 1]) || (units[from - 1] === DOT && isDigit(units[from - 2])))
      )
        from--;
    let hash = 0;
    // The bit of the blank makes a letter small, and digits have it already.
    for (let at = from; at < to; at++) hash = mix(hash, units[at] | BLANK);
    this.numbers.push(hash);
    this.numbers.push(2 * words.length - Number(words.length > firstWord(lines.items, lines.length)));
    this.numberRanges?.push(from);
    this.numberRanges?.push(to);
  }

  private addWord(from: number, to: number): number {
    if (to - from > LONGEST_WORD) return ENCODED;
    let digitsEnd = from;
    while (digitsEnd < to && isDigit(this.units[digitsEnd])) digitsEnd++;
    // Years and small numbers are common, and not worth a string each.
    if (digitsEnd === to && to - from < 7) {
      this.addNumber(from, to);
      return NOT_A_WORD;
    }
    const text = this.text.slice(from, to);
    const dropped = isEncoded(text) ? ENCODED : isNotAWord(text) ? NOT_A_WORD : undefined;
    // `3.12.0rc1` is found as `3.12.0` too, and a date by its year.
    if (dropped === NOT_A_WORD && digitsEnd > from && digitsEnd < to) this.addNumber(from, digitsEnd);
    if (dropped && isNumber(text)) this.addNumber(from, to);
    return dropped ?? this.forms.intern(text);
  }

  /** The end of the web address, mail address or negated verb (`won't`) that this word starts, if it does. */
  private skipAfter(from: number, to: number): number {
    const { units, text } = this;
    const unit = units[to];
    if (unit === APOSTROPHE || unit === CURLY_APOSTROPHE) {
      return text[to - 1] === 'n' && text[to + 1] === 't' && KINDS[units[to + 2]] < MARK ? to + 2 : to;
    }
    const isAddress =
      (unit === COLON && units[to + 1] === SLASH && units[to + 2] === SLASH) ||
      (unit === DOT && to - from === 3 && text.startsWith('www', from)) ||
      (unit === AT && /^@[\w-]+\.[a-z]/.test(text.slice(to, to + 40)));
    if (isAddress) while (mayBeAddress(units[to])) to++;
    return to;
  }

  /** Takes the signs of `C++`, `C#` and `F#` into the one-letter word at `from`. */
  private languageNameEnd(from: number): number {
    const { units, text } = this;
    if (units[from + 1] === PLUS && units[from + 2] === PLUS && 'Ccg'.includes(text[from])) return from + 3;
    return units[from + 1] === HASH && 'CcFf'.includes(text[from]) ? from + 2 : from + 1;
  }

  /** Base64 falls into short pieces at its slashes, so the pieces on both sides of a telling one go with it. */
  private dropEncoded(runWord: number, at: number): number {
    if (this.ranges) this.ranges.length -= 2 * (this.words.length - runWord);
    this.words.length = runWord;
    while (mayBeEncoded(this.units[at])) at++;
    return at;
  }

  private readUnspaced(from: number, joined: number): number {
    const { units } = this;
    let to = from;
    while (KINDS[units[to]] === UNSPACED && to - from < LONGEST_RUN) to++;

    let at = from;
    for (const word of splitUnspaced(this.text.slice(from, to))) {
      this.emit(this.forms.intern(word), at, (at += word.length), joined);
      joined = JOINED;
    }
    return to;
  }
}
