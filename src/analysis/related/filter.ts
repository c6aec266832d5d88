import { countOf, GLUED, postingsOf, reachOf, SPAN, tokenAt, type Occurrences } from '../../corpus/tokens';
import type { Vocabulary } from '../../corpus/vocabulary';
import type { Sense } from '../../corpus/sense';
import { sampleOf } from '../../math/arrays';
import { overlapsIn } from '../../measures/esa';
import { isUnspaced } from '../../text/characters';
import type { Query } from '../query';
import { VOCABULARY } from '../../corpus/parameters';
import { LISTS } from './parameters';

const SAMPLES = 30;

const EMPTY_WORDS =
  /^(?:foo|baz|qux|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|(?:twen|thir|for|fif|six|seven|eigh|nine)ty|iii?|iv|viii?|ix|xii+|xiv|xvi*)$/;

/** Whether nearly every use of a word is inside some phrase. */
function isBound(corpus: Occurrences, term: number): boolean {
  const { tokens } = corpus;
  const postings = sampleOf(postingsOf(corpus, term), SAMPLES);
  let free = 0;
  for (const posting of postings) {
    let isInside = false;
    for (let at = tokenAt(corpus, posting) + 1, distance = 0; at < tokens.length && tokens[at] & (SPAN | GLUED); at++) {
      if (tokens[at] & SPAN) isInside ||= reachOf(tokens[at]) >= distance;
      else distance++;
    }
    free += Number(!isInside);
  }
  return free <= LISTS.minAloneShare * postings.length;
}

/** Whether a term is fit to be shown to people at all. */
export function isListable(vocabulary: Vocabulary, term: number): boolean {
  const { corpus } = vocabulary;
  const normalForm = vocabulary.normalForm(term);
  if (countOf(corpus, term) === 0 || vocabulary.isKeyword(term) || EMPTY_WORDS.test(normalForm)) return false;
  // `await loader` comes from an example in a comment.
  if (vocabulary.isPhrase(term))
    return (
      !/^(?:new|await|const|let|var|return|import|def)\b/.test(normalForm) ||
      !vocabulary.isKeyword(vocabulary.parts(term)[0])
    );
  if (corpus.tokens.length < VOCABULARY.enoughText) return normalForm.length > 1 || !isBound(corpus, term);
  // The segmenter cuts a word that it does not know into pieces, which the phrases put together again.
  if (isUnspaced(normalForm)) return normalForm.length > 1 && !isBound(corpus, term);
  // `lc` and `af` are only prefixes of names.
  return normalForm.length > 4 || vocabulary.usesAlone(term) >= LISTS.minAloneShare * countOf(corpus, term);
}

/** Two terms that share one of these are inflections or spellings of one thing: `side effects` and `side-effect`. */
export const spellingsOf = (vocabulary: Vocabulary, term: number): string[] => [
  ...vocabulary.lemmas(term),
  `=${vocabulary
    .normalForm(term)
    .replace(/s?[ _-]|s$/g, '')
    .replace(/(?<=..[iy])s(?=e|ation|ing)/, 'z')}`,
];

/** Two English words that share this differ in little but their part of speech: `calculate` and `calculation`. */
export const stemOf = (vocabulary: Vocabulary, term: number): string =>
  vocabulary.normalForm(term).replace(/(?<=^[a-z]{4,}?)(?:ation|ate|ion|ing|ed|e|ence|ent|ally|al|ic|ical|y)$/, '');

/** Tells whether a term is the query, a part of it, or another inflection or spelling of it. */
export function ownTerms(
  vocabulary: Vocabulary,
  { terms, whole }: Pick<Query, 'terms' | 'whole'>,
): (term: number) => boolean {
  const own = new Set([whole, ...terms, ...terms.flatMap((term) => vocabulary.parts(term))]);
  const spellings = new Set(terms.flatMap((term) => spellingsOf(vocabulary, term)));
  const isPiece = (term: number): boolean =>
    vocabulary.isPhrase(term) && terms.some((each) => isInside(vocabulary, term, each));
  return (term) =>
    own.has(term) || isPiece(term) || spellingsOf(vocabulary, term).some((spelling) => spellings.has(spelling));
}

/** Whether one term's words stand in a row in another's. */
export function isInside(vocabulary: Vocabulary, term: number, whole: number): boolean {
  const [inner, outer] = [vocabulary.parts(term), vocabulary.parts(whole)];
  if (outer.includes(term)) return true;
  if (isUnspaced(vocabulary.normalForm(term)))
    return term !== whole && vocabulary.label(whole).includes(vocabulary.label(term));
  return inner.length > 1 && outer.length > inner.length && ` ${outer.join(' ')} `.includes(` ${inner.join(' ')} `);
}

export const holdsQuery = (vocabulary: Vocabulary, { terms }: Query, term: number): boolean =>
  terms.some((own) => isInside(vocabulary, own, term));

/** `descent` has other uses, but beside `gradient` it is a piece of `gradient descent`. */
export function ownsBeside(vocabulary: Vocabulary, sense: Sense, whole: number, word: number): boolean {
  const { uses } = overlapsIn(vocabulary.corpus)(sense);
  return word !== sense.term && uses[whole] > LISTS.pieceShare * uses[word];
}

/**
 * The candidates that are worth a reader's time by themselves: not the query again, and no piece of another candidate.
 */
export function* filterCandidates(
  vocabulary: Vocabulary,
  query: Query,
  senses: Sense[],
  candidates: number[],
): Generator<number> {
  const { corpus } = vocabulary;
  const isOwn = ownTerms(vocabulary, query);
  const passes = (term: number): boolean => !isOwn(term) && isListable(vocabulary, term);
  const owns = (whole: number, part: number): boolean =>
    ownsBeside(vocabulary, senses[0], whole, part) ||
    (corpus.tokens.length >= VOCABULARY.enoughText &&
      !holdsQuery(vocabulary, query, whole) &&
      countOf(corpus, whole) >= LISTS.pieceShare * countOf(corpus, part));
  const pieces = new Set(
    candidates.flatMap((whole) => vocabulary.parts(whole).filter((part) => owns(whole, part) && passes(whole))),
  );
  for (const term of candidates) if (!pieces.has(term) && passes(term)) yield term;
}
