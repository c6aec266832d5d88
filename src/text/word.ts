import { isUnspaced } from './characters';
import { LANGUAGES } from './languages';
import type { Inflection } from './languages/language';
import { inflectionOfItsScript, isStopWordOfItsScript } from './languages/other-scripts';
import { KEYWORD, readingOf, spellingOf, withReading } from './readings';

export const PLAIN = 0;
/** An identifier or hyphenated word. It is a term, and so is each of its parts. */
export const COMPOUND = 1;
const STOP = 2;
/** A stop word that may stand inside a phrase. */
export const CONNECTOR = 3;
export const RESERVED = 4;

export interface WordFacts {
  kind: number;
  /** The spelling with case folded. */
  normalForm: string;
  inflection?: Inflection;
  /** Of a compound: the words in it that are not stop words. */
  parts?: string[];
}

/** A token of the corpus has four bits for a span's width. */
export const MAX_PARTS = 16;

const NOT_LATIN = /[\u0370-\u1dff\u2e80-\uffff]/;
const MAY_HAVE_PARTS = /[\d_-]|.\p{Lu}/u;
// An acronym keeps a plural s, and gives up its last capital to the word after it: `URLs`, `XML|Http`.
const PART = /\p{Lu}{2,}s(?!\p{Ll})|\p{Lu}+(?!\p{Ll})|\p{Lu}?[\p{Ll}\p{Lo}\p{M}]+/gu;

// These loops run for every new word, and are several times faster than a regular expression.
function isAscii(word: string): boolean {
  for (let at = 0; at < word.length; at++) if (word.charCodeAt(at) > 0x7f) return false;
  return true;
}

/** A letter from A to Z in either case, and then only small ones. */
function isSimple(word: string): boolean {
  for (let at = 0; at < word.length; at++) {
    const unit = word.charCodeAt(at) | (at === 0 ? 0x20 : 0);
    if (unit < 0x61 || unit > 0x7a) return false;
  }
  return true;
}

const isOtherScript = (normalForm: string): boolean => !isAscii(normalForm) && NOT_LATIN.test(normalForm);

/** The one spelling of a word that may have been saved with decomposed accents or soft hyphens. */
export const tidy = (word: string): string => (!isAscii(word) ? word.replaceAll('\u00ad', '').normalize() : word);

export function normalFormOf(spelling: string): string {
  if (isAscii(spelling)) return spelling.toLowerCase();
  // Arabic and Hebrew vowel signs, and the dots of the Russian ё, are optional in writing.
  const bare = tidy(spelling).replace(/\u0640|[\u064b-\u0652]|[\u05b0-\u05bd]/g, '');
  return bare.normalize('NFKC').toLowerCase().replaceAll('ё', 'е');
}

function stopKind(normalForm: string, reading: number): number | undefined {
  const language = LANGUAGES[reading];
  if (language.connectors?.has(normalForm)) return CONNECTOR;
  // Text in any language quotes English, and code is full of it.
  if (language.stopWords.has(normalForm) || (reading > 0 && LANGUAGES[0].stopWords.has(normalForm))) return STOP;
  if (isOtherScript(normalForm) && isStopWordOfItsScript(normalForm)) return STOP;
  return normalForm.length <= 1 && !isUnspaced(normalForm) ? STOP : undefined;
}

/** What one word, with its reading, is by itself. */
export function describe(word: string): WordFacts {
  const reading = readingOf(word);
  const spelling = spellingOf(word);
  const normalForm = normalFormOf(spelling);
  if (reading === KEYWORD) return { kind: RESERVED, normalForm };
  const stop = stopKind(normalForm, reading);
  // `US` and `IT` are names, but `NOT` and `THE` are only loud.
  if (stop !== undefined && !/^(?:US|IT|WHO)$/.test(spelling)) return { kind: stop, normalForm };
  if (!isSimple(spelling) && MAY_HAVE_PARTS.test(spelling) && !/[+#]$/.test(spelling)) {
    const pieces = spelling.match(PART) ?? [];
    if (pieces[0] !== spelling) return describeCompound(normalForm, pieces, reading);
  }
  const inflection = isOtherScript(normalForm)
    ? inflectionOfItsScript(normalForm)
    : LANGUAGES[reading].inflection(normalForm, spelling);
  return { kind: PLAIN, normalForm, inflection };
}

function describeCompound(normalForm: string, pieces: string[], reading: number): WordFacts {
  const parts = pieces.filter((piece) => stopKind(normalFormOf(piece), reading) === undefined).slice(0, MAX_PARTS);
  if (parts.length === 0) {
    // `forEach` and `x86` are names, but `celui-ci`, `___` and `_i` are not.
    const isName = !normalForm.includes('-') && pieces.length > 0 && normalForm.replaceAll('_', '').length > 1;
    return { kind: isName || /^[a-z]-[a-z]{2,}$/.test(normalForm) ? PLAIN : STOP, normalForm };
  }
  // The capital in `getUser` belongs to the identifier; the part is spelled `user`.
  const spell = (part: string): string => (/^\p{Lu}{2,4}s?$/u.test(part) ? part : part.toLowerCase());
  // `side-effects` inflects like its last word, but `getUsers` is another name than `getUser`.
  const inflection = /^[^_]+-[^_]+s$/.test(normalForm) ? { lemmas: [normalForm.slice(0, -1)] } : undefined;
  return { kind: COMPOUND, normalForm, inflection, parts: parts.map((part) => withReading(spell(part), reading)) };
}
