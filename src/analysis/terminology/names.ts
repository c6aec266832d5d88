// Where a name starts and ends, in words that keep no punctuation but whether there was some.
import { COMPOUND } from '../../text/word';
import { RENAMES } from './parameters';

export interface Word {
  text: string;
  /** As in `text/word.ts`. */
  kind: number;
  isCode: boolean;
  isJoined: boolean;
}

export interface Name {
  text: string;
  /** `proper` has a capital that its place does not explain. */
  kind: 'code' | 'proper' | 'words';
  hasArticle: boolean;
  /** The place after it, and whether punctuation stands there. */
  end: number;
  endsClause: boolean;
}

const ARTICLE = /^(?:the|an?)$/i;
const POINTER = /^(?:this|that|these|those|its|their|his|her|our|your|my|each|some|any|all)$/i;
const PREPOSITION = /^(?:of|in|on|at|by|for|from|to|with|near|into|and|or)$/;
/** In `formerly used`, `previously unknown` and `now called directly`, no name follows. */
const NO_NOUN = /^(?:[\p{Ll}-]+(?:[^e]ed|ly|able|own)|twice|first|last|later|earlier)$/u;

const isContent = (word?: Word): boolean => word !== undefined && !word.isCode && word.kind <= COMPOUND;
const hasCapital = (word?: Word): boolean => isContent(word) && /\p{Lu}/u.test(word!.text);
const isIdentifier = ({ text, isCode }: Word): boolean => isCode || /_|^\p{Ll}+\d|^\p{Ll}{2,}\p{Lu}/u.test(text);

function nameOf(words: Word[], from: number, end: number): Name | undefined {
  const own = words.slice(from, end);
  if (own.length === 0 || own.length > RENAMES.maxWords || NO_NOUN.test(own.at(-1)!.text)) return undefined;
  const text = own.map((word) => word.text).join(' ');
  // `Dr` and `St` are cut off by their full stops.
  if (/^.\p{Ll}$/u.test(text)) return undefined;
  return {
    text,
    kind: own.some(isIdentifier) ? 'code' : own.some(hasCapital) ? 'proper' : 'words',
    hasArticle: ARTICLE.test(words[from - 1]?.text ?? ''),
    end,
    endsClause: !words[end]?.isJoined,
  };
}

/** Of `a.b.Name` the last word is the name. Of `open(path)` it is not, and only its shape tells them apart. */
function codeName(words: Word[], from: number, end: number): Name | undefined {
  const { kind, text } = words[end - 1];
  return text.length > 2 && (end - from === 1 || kind === COMPOUND) ? nameOf(words, end - 1, end) : undefined;
}

/** The name that ends before `end`. An aside is about the nearest name, but a clause is about its subject. */
export function nameBefore(words: Word[], end: number, isAside: boolean): Name | undefined {
  // In `the Slot class`, the last word only says what it is.
  if (end > 1 && isContent(words[end - 1]) && !hasCapital(words[end - 1]) && isIdentifier(words[end - 2])) end--;
  let from = end - 1;
  if (from < 0) return undefined;
  if (isIdentifier(words[from])) {
    while (words[from].isCode && words[from - 1]?.isCode) from--;
    return codeName(words, from, end);
  }
  if (!isContent(words[from])) return undefined;
  const follows = (at: number, test: (word?: Word) => boolean): boolean => words[at].isJoined && test(words[at - 1]);
  // Small words lead back to the capitals, if those are near: `ActiveX control containers`.
  while (!hasCapital(words[from]) && end - from < 3 && follows(from, isContent)) from--;
  if (!hasCapital(words[from])) from = Math.max(from, end - 2);
  else
    for (;;) {
      if (follows(from, hasCapital)) from--;
      else if (follows(from, (word) => word?.text === 'of') && follows(from - 1, hasCapital)) from -= 2;
      else break;
    }
  const start = from - Number(follows(from, (word) => ARTICLE.test(word?.text ?? '')));
  const lead = words[start].isJoined ? (words[start - 1]?.text ?? '') : '';
  return POINTER.test(lead) || (!isAside && PREPOSITION.test(lead)) ? undefined : nameOf(words, from, end);
}

/** The name that starts at `from`, after any article. It may end in the same word as its `twin`. */
export function nameAfter(words: Word[], from: number, twin?: Name): Name | undefined {
  if (ARTICLE.test(words[from]?.text ?? '')) from++;
  let end = from + 1;
  if (from >= words.length) return undefined;
  if (isIdentifier(words[from])) {
    while (words[from].isCode && words[end]?.isCode) end++;
    // The last of them is the next sentence's subject if a verb follows.
    if (end > from + 1 && /^(?:is|are|was|were|has|have)$/.test(words[end]?.text ?? '')) end--;
    return codeName(words, from, end);
  }
  if (!isContent(words[from])) return undefined;
  const goesOn = (at: number, test: (word?: Word) => boolean): boolean => words[at]?.isJoined && test(words[at]);
  if (hasCapital(words[from]))
    for (;;) {
      if (goesOn(end, hasCapital)) end++;
      else if (goesOn(end, (word) => word?.text === 'of') && goesOn(end + 1, hasCapital)) end += 2;
      else break;
    }
  let last = end;
  while (goesOn(last, isContent)) last++;
  const head = words.slice(end - 1, last).findIndex(({ text }) => twin?.text.endsWith(` ${text}`));
  if (head >= 0) return nameOf(words, from, end + head);
  // Small words belong to it only if the clause ends with them, as a verb may be among them.
  const isClosed = !words[last]?.isJoined && last - end <= 2;
  return nameOf(words, from, isClosed || !hasCapital(words[from]) ? last : end);
}
