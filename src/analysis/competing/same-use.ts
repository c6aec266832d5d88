import { articleOf, countOf, postingsOf } from '../../corpus/entries';
import { range } from '../../math/arrays';
import type { Steps } from '../../math/steps';
import { top } from '../../math/top';
import { blendVectors } from '../../measures/blend';
import { proseShare } from '../key-terms';
import type { Model } from '../model';
import { isOffered } from '../neighbours';
import type { Candidate } from './candidate';

const P = (name: string, value: number): number => Number(process.env[name] ?? value);
const MOST_TERMS = 8000;
const SHORTLIST = 24;
const NEAREST = 6;
const LEAST_DOCUMENTS = 2;

/** What is left when a word is taken from a longer one that is derived from it, not shortened to it. */
const DERIVATION = /^.?(?:e?r|or|ion|tion|ation|ive|ivity|able|ible|ment|ly|al|ally|ial|ity|ness|ing|ed|es|ic|ical|ize|ise|ist|ism|ure|ance|ence|ful|less|ian|an|ous|ary|y|ship|ern)$/;

function isAbbreviation({ vocabulary }: Model, short: string, long: string): boolean {
  if (short.length > 6 || long.length < short.length + 2 || short[0] !== long[0] || !/^[a-z]+$/.test(short + long)) return false;
  if (long.startsWith(short)) {
    const rest = long.slice(short.length);
    return !(short.length > 3 && DERIVATION.test(rest)) && !(rest.length > 3 && vocabulary.termOfKey(rest) >= 0);
  }
  return /^.[^aeiou]+$/.test(short) && new RegExp([...short].join('.*')).test(long);
}

const documentsOf = ({ corpus }: Model, term: number): Set<number> => new Set(postingsOf(corpus, term).map((posting) => corpus.articles.document[articleOf(posting)]));

/** Abbreviations and synonyms: pairs of words that are used in the same way. */
export function* competingBySameUse(model: Model): Steps<Candidate[]> {
  const { corpus, vocabulary, space } = model;
  const cosines = blendVectors(space!);
  const size = Math.min(corpus.termCount, MOST_TERMS);
  const isWord = range(size).map((term) => corpus.inDocuments[term] >= LEAST_DOCUMENTS && vocabulary.parts(term).length === 0 && isOffered(vocabulary, term));
  const rough = new Float64Array(size);
  const nearest: { term: number; cosine: number }[][] = [];
  for (let term = 0; term < size; term++) {
    if (!isWord[term]) continue;
    const vector = cosines.vector(term);
    cosines.estimate(vector, rough);
    const cosine = cosines.with(vector);
    const found = top(rough, SHORTLIST).filter((other) => other !== term && isWord[other]);
    nearest[term] = found.map((other) => ({ term: other, cosine: cosine(other) })).sort((a, b) => b.cosine - a.cosine);
    if (term % 100 === 0) yield;
  }

  const variant = (term: number) => ({ text: vocabulary.label(term), count: countOf(corpus, term), term });
  /** How alike a term's other near neighbours are. Names from one page all look alike, and none stands out. */
  const crowd = (term: number, besides: number): number => {
    const others = nearest[term].filter((each) => each.term !== besides).slice(0, P('CR', 4));
    return others.reduce((total, { cosine }) => total + cosine, 0) / Math.max(1, others.length);
  };
  const candidates: Candidate[] = [];
  nearest.forEach((others, a) => {
    others.forEach(({ term: b, cosine }, rank) => {
      const back = nearest[b].findIndex(({ term }) => term === a);
      if (back >= 0 && (back < rank || (back === rank && b < a))) return;
      const pair = { a: variant(Math.min(a, b)), b: variant(Math.max(a, b)) };
      const [short, long] = [vocabulary.key(a), vocabulary.key(b)].sort((x, y) => x.length - y.length);
      const fewest = Math.min(corpus.inDocuments[a], corpus.inDocuments[b]);
      if (isAbbreviation(model, short, long)) {
        candidates.push({ ...pair, kind: 'abbreviation', score: (cosine * fewest) / (fewest + 1 + rank) });
        return;
      }
      if (rank >= NEAREST || Math.min(proseShare(model, a), proseShare(model, b)) < P('PS', 0.15)) return;
      const inA = documentsOf(model, a);
      const shared = [...documentsOf(model, b)].filter((document) => inA.has(document)).length;
      // Words with one meaning would often share a document, unless each writer keeps to one of them.
      const apart = Math.max(0, 1 - (P('OV', 5) * shared) / fewest);
      const standsOut = cosine - P('CW', 0.6) * (crowd(a, b) + crowd(b, a)) / 2;
      const score = standsOut * apart * (fewest / (fewest + P('FK', 4)));
      if (score > 0) candidates.push({ ...pair, kind: 'synonym', score });
    });
  });
  return candidates;
}
