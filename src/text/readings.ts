import { IntList } from '../math/int-list';
import { LANGUAGES } from './languages';
import type { Keywords } from './page';
import { blockEnd, CODE, firstWord, FORM_SHIFT, type Stream } from './stream';
import type { StringTable } from './string-table';

/**
 * One spelling can be read in several ways: `die` is an English verb, a German article and a Perl keyword. Each
 * reading is a word of its own, written as one control character and the spelling. A reading is an index into
 * LANGUAGES, or KEYWORD. English, the first language, needs no prefix.
 */
export const KEYWORD = 0x1f;

export const withReading = (spelling: string, reading: number): string =>
  reading === 0 ? spelling : String.fromCharCode(reading) + spelling;
export const readingOf = (word: string): number => (word.charCodeAt(0) <= KEYWORD ? word.charCodeAt(0) : 0);
export const spellingOf = (word: string): string => (readingOf(word) === 0 ? word : word.slice(1));

/** For each marker word, one bit for each language that it points to. */
const MARKERS = new Map<string, number>();
LANGUAGES.forEach(({ markers }, language) => {
  for (const marker of markers) {
    for (const spelling of [marker, marker[0].toUpperCase() + marker.slice(1)]) {
      MARKERS.set(spelling, (MARKERS.get(spelling) ?? 0) | (1 << language));
    }
  }
});

/** A paragraph with fewer marker words than this follows its file. */
const BLOCK_VOTES = 3;
const FILE_VOTES = 2;

/** Finds the word that stands for a spelling where it is used: among a language's keywords, or in a language. */
export class Readings {
  /** For each word, its bits in MARKERS. */
  private readonly markers = new IntList();
  /** For each context and word: the word that it reads as there plus one, or 0 where that is not known yet. */
  private readonly known = new Map<Keywords | number, IntList>();

  constructor(private readonly forms: StringTable) {
    // The table is still empty, so the markers get the first ids.
    for (const [marker, bits] of MARKERS) {
      forms.intern(marker);
      this.markers.push(bits);
    }
  }

  inCode(form: number, keywords: Keywords): number {
    return keywords.size === 0 ? form : this.readIn(keywords, form);
  }

  /** Finds the language of each paragraph, and rewrites the words of those that are not in English. */
  markLanguages({ words, lines }: Stream): void {
    const votes = new Int32Array(LANGUAGES.length);
    const fileLanguage = this.vote(words, 0, words.length, votes, FILE_VOTES) ?? 0;
    if (fileLanguage === 0 && votes.every((count, language) => language === 0 || count < BLOCK_VOTES)) return;
    for (let line = 0; line < lines.length;) {
      const from = firstWord(lines, line);
      line = blockEnd(lines, line);
      const to = firstWord(lines, line);
      const language = this.vote(words, from, to, votes, BLOCK_VOTES) ?? fileLanguage;
      for (let at = from; language > 0 && at < to; at++) {
        const form = words[at] >> FORM_SHIFT;
        if ((words[at] & CODE) === 0) words[at] += (this.readIn(language, form) - form) << FORM_SHIFT;
      }
    }
  }

  private vote(words: Int32Array, from: number, to: number, votes: Int32Array, least: number): number | undefined {
    const { items: markers, length: count } = this.markers;
    let english = 0;
    for (let language = 0; language < votes.length; language++) votes[language] = 0;
    for (let at = from; at < to; at++) {
      const form = words[at] >> FORM_SHIFT;
      // Every other word reads the first marker and masks it out, as a branch here could not be predicted.
      const isMarker = (form - count) >> 31;
      const bits = markers[form & isMarker] & isMarker;
      english += bits & 1;
      if (bits < 2 || words[at] & CODE) continue;
      for (let language = 1; language < votes.length; language++) votes[language] += (bits >> language) & 1;
    }
    votes[0] = english;
    let best = 0;
    for (let language = 1; language < votes.length; language++) if (votes[language] > votes[best]) best = language;
    return votes[best] >= least ? best : undefined;
  }

  private readIn(context: Keywords | number, form: number): number {
    let known = this.known.get(context);
    if (!known) this.known.set(context, (known = new IntList()));
    while (known.length <= form) known.push(0);
    if (known.items[form] === 0) {
      const spelling = this.forms.text(form);
      const reading = typeof context === 'number' ? context : context.has(spelling) ? KEYWORD : 0;
      known.items[form] = 1 + (reading === 0 ? form : this.forms.intern(withReading(spelling, reading)));
    }
    return known.items[form] - 1;
  }
}
