import {
  passageOf,
  countOf,
  GLUED,
  postingsOf,
  reachOf,
  SPAN,
  OFFSET_MASK,
  type Occurrences,
} from '../../corpus/tokens';
import type { Vocabulary } from '../../corpus/vocabulary';
import { top } from '../../math/top';
import { isUnspaced } from '../../text/characters';
import type { Query } from '../query';

/** Below this many tokens, counts cannot tell a piece of a word from a word, and there is little to crowd a list. */
export const ENOUGH_TEXT = 20_000;
/** A word that one phrase or compound takes this share of is only a piece of it: `Angeles`. */
const PIECE = 0.65;
const SAMPLES = 30;

const EMPTY_WORDS =
  /^(?:foo|baz|qux|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|(?:twen|thir|for|fif|six|seven|eigh|nine)ty|iii?|iv|viii?|ix|xii+|xiv|xvi*)$/;

/** Whether nearly every use of a word is inside some phrase. */
function isBound(corpus: Occurrences, term: number): boolean {
  const { tokens, passageStarts } = corpus;
  const postings = postingsOf(corpus, term);
  const count = Math.min(SAMPLES, postings.length);
  let free = 0;
  for (let nth = 0; nth < count; nth++) {
    const posting = postings[Math.floor((nth * postings.length) / count)];
    let isInside = false;
    for (
      let at = passageStarts[passageOf(posting)] + (posting & OFFSET_MASK) + 1, distance = 0;
      at < tokens.length && tokens[at] & (SPAN | GLUED);
      at++
    ) {
      if (tokens[at] & SPAN) isInside ||= reachOf(tokens[at]) >= distance;
      else distance++;
    }
    free += Number(!isInside);
  }
  return free <= 0.1 * count;
}

/** Whether a term is fit to be offered to people at all. */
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
  if (corpus.tokens.length < ENOUGH_TEXT) return normalForm.length > 1 || !isBound(corpus, term);
  // The segmenter cuts a word that it does not know into pieces, which the phrases put together again.
  if (isUnspaced(normalForm)) return normalForm.length > 1 && !isBound(corpus, term);
  // `lc` and `af` are only prefixes of names.
  return normalForm.length > 4 || vocabulary.usesAlone(term) >= 0.1 * countOf(corpus, term);
}

/** Tells whether a term is the query, a part of it, or another inflection or spelling of it. */
export function ownTerms(vocabulary: Vocabulary, { terms, whole }: Query): (term: number) => boolean {
  const own = new Set([whole, ...terms, ...terms.flatMap((term) => vocabulary.parts(term))]);
  const stems = new Set(terms.flatMap((term) => vocabulary.stems(term)));
  const bare = (term: number): string => vocabulary.normalForm(term).replace(/[ _-]|s$/g, '');
  const spelled = new Set(terms.map(bare));
  return (term) => own.has(term) || vocabulary.stems(term).some((stem) => stems.has(stem)) || spelled.has(bare(term));
}

/** Whether one term's words stand in a row in another's. */
function isInside(vocabulary: Vocabulary, term: number, whole: number): boolean {
  const [inner, outer] = [vocabulary.parts(term), vocabulary.parts(whole)];
  if (outer.includes(term)) return true;
  if (isUnspaced(vocabulary.normalForm(term)))
    return term !== whole && vocabulary.label(whole).includes(vocabulary.label(term));
  return inner.length > 1 && outer.length > inner.length && ` ${outer.join(' ')} `.includes(` ${inner.join(' ')} `);
}

/** The best terms, less those that would tell the reader nothing new. */
export function pickNeighbours(vocabulary: Vocabulary, query: Query, scores: Float64Array, count: number): number[] {
  const { corpus } = vocabulary;
  const isOwn = ownTerms(vocabulary, query);
  const holdsQuery = (term: number): boolean => query.terms.some((own) => isInside(vocabulary, own, term));
  for (let poolSize = 3 * count + 30; ; poolSize *= 4) {
    const pool = top(scores, poolSize);
    const largestWhole = new Map<number, number>();
    for (const whole of corpus.tokens.length < ENOUGH_TEXT ? [] : pool) {
      if (vocabulary.parts(whole).length === 0 || isOwn(whole) || holdsQuery(whole) || !isListable(vocabulary, whole))
        continue;
      for (const part of vocabulary.parts(whole))
        largestWhole.set(part, Math.max(largestWhole.get(part) ?? 0, countOf(corpus, whole)));
    }
    const picked = new Set<number>();
    const phrases: number[] = [];
    const stems = new Set<number>();
    let longerForms = 0;
    for (const term of pool) {
      if (picked.size === count) break;
      if (
        isOwn(term) ||
        !isListable(vocabulary, term) ||
        (largestWhole.get(term) ?? 0) >= PIECE * countOf(corpus, term)
      )
        continue;
      if (vocabulary.stems(term).some((stem) => stems.has(stem))) continue;
      // A phrase that the user has listed is always worth showing.
      const isPhrase = vocabulary.isPhrase(term) && !corpus.labels.has(corpus.normalFormOfTerm[term]);
      const repeats = (other: number): boolean =>
        isInside(vocabulary, other, term) || isInside(vocabulary, term, other);
      if (isPhrase && (vocabulary.parts(term).every((part) => picked.has(part)) || phrases.slice(-20).some(repeats)))
        continue;
      // Of every ten, one may be a longer form of the query or of a term above it.
      const isLongerForm = holdsQuery(term) || (isPhrase && vocabulary.parts(term).some((part) => picked.has(part)));
      if (isLongerForm && longerForms > Math.floor(picked.size / 10)) continue;
      longerForms += Number(isLongerForm);
      picked.add(term);
      if (isPhrase) phrases.push(term);
      for (const stem of vocabulary.stems(term)) stems.add(stem);
    }
    if (picked.size === count || pool.length < poolSize) return [...picked];
  }
}
