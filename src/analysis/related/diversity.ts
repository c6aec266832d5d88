import type { Vocabulary } from '../../corpus/vocabulary';
import type { Query } from '../query';
import { holdsQuery, isInside, spellingsOf } from './filter';
import { LISTS } from './parameters';

/** A phrase is checked against so many before it, which keeps a very long list linear. */
const RECENT_PHRASES = 20;

/** The first `count` terms that each tell the reader something that those above it do not. */
export function diversify(vocabulary: Vocabulary, query: Query, terms: Iterable<number>, count: number): number[] {
  const { corpus } = vocabulary;
  const picked = new Set<number>();
  const phrases: number[] = [];
  const inPhrases = new Set<number>();
  const spellings = new Set<string>();
  let longerForms = 0;
  for (const term of terms) {
    if (picked.size === count) break;
    const own = spellingsOf(vocabulary, term);
    if (inPhrases.has(term) || own.some((spelling) => spellings.has(spelling))) continue;
    // A phrase that the user has listed is always worth showing.
    const isPhrase = vocabulary.isPhrase(term) && !corpus.labels.has(corpus.normalFormOfTerm[term]);
    const parts = isPhrase ? vocabulary.parts(term) : [];
    const repeats = (other: number): boolean => isInside(vocabulary, other, term) || isInside(vocabulary, term, other);
    if (isPhrase && (parts.some((part) => picked.has(part)) || phrases.slice(-RECENT_PHRASES).some(repeats))) continue;
    const isLongerForm = holdsQuery(vocabulary, query, term);
    if (isLongerForm && longerForms > Math.floor(picked.size / LISTS.termsPerLongerForm)) continue;
    longerForms += Number(isLongerForm);
    picked.add(term);
    if (isPhrase) phrases.push(term);
    for (const part of parts) inPhrases.add(part);
    for (const spelling of own) spellings.add(spelling);
  }
  return [...picked];
}
