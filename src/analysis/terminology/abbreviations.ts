import { countOf } from '../../corpus/tokens';
import { addTo } from '../../math/arrays';
import type { Steps } from '../../math/steps';
import { blendVectors } from '../../measures/blend';
import { isParticle } from '../../text/languages/english-forms';
import { proseCounts, proseShare } from '../map/key-terms';
import type { Snapshot } from '../snapshot';
import type { Candidate } from './candidate';
import { ABBREVIATIONS } from './parameters';

/** What is left when a word is taken from a longer one that is derived from it, not shortened to it. */
const DERIVATION =
  /^.?(?:e?r|or|a?t?ion|ive|ivity|[ai]ble|ment|(?:al)?ly|i?al|ity|ness|ing|e[dsn]|ic|ical|i[sz]e|is[tm]|ure|[ae]nce|ful|less|i?an|ous|ary|y|ship|ern)$/;

export function shortens({ vocabulary }: Snapshot, short: string, long: string): boolean {
  if (short.length > ABBREVIATIONS.maxShortForm || long.length < short.length + 2 || long[0] !== short[0]) return false;
  if (!long.startsWith(short))
    return /^[a-z][b-df-hj-np-tv-z]+$/.test(short) && new RegExp([...short].join('.*')).test(long);
  // `react` does not stand for `reactive`, nor `record` for `recordset`, nor `log` for `login`.
  const rest = long.slice(short.length);
  if (isParticle(rest) || /^.?er$/.test(rest)) return false;
  const isWord = rest.length > 2 && short.length + rest.length > 7 && vocabulary.termOfNormalForm(rest) >= 0;
  return short.length <= 3 || !(DERIVATION.test(rest) || isWord);
}

/** `cfg` and `config`: the letters fit, and the two are used alike. */
export function* competingAbbreviations(snapshot: Snapshot): Steps<Candidate[]> {
  const { corpus, vocabulary, embedding } = snapshot;
  const size = Math.min(corpus.termCount, ABBREVIATIONS.maxTerms);
  const byInitial = new Map<string, { term: number; normalForm: string }[]>();
  for (let term = 0; term < size; term++) {
    const normalForm = vocabulary.normalForm(term);
    const isWord =
      /^[a-z]+$/.test(normalForm) &&
      !vocabulary.isKeyword(term) &&
      vocabulary.parts(term).length === 0 &&
      vocabulary.usesAlone(term) > 0;
    // An acronym such as CSS is a name of its own.
    const isAcronym = /^[A-Z]+$/.test(vocabulary.label(term));
    if (isWord && !isAcronym && (corpus.documentFrequency[term] > 1 || corpus.documentCount < 20))
      addTo(byInitial, normalForm[0], { term, normalForm });
  }
  const cosines = blendVectors(embedding!);
  const prose = yield* proseCounts(snapshot.index);
  const rough = new Float64Array(size);
  const variant = (term: number) => ({ text: vocabulary.label(term), count: countOf(corpus, term), term });
  const candidates: Candidate[] = [];
  for (const words of byInitial.values()) {
    for (const short of words.filter(({ normalForm }) => normalForm.length <= ABBREVIATIONS.maxShortForm)) {
      yield;
      const vector = cosines.vector(short.term);
      const cosine = cosines.with(vector);
      const [long] = words
        .filter(({ normalForm }) => shortens(snapshot, short.normalForm, normalForm))
        .sort((a, b) => cosine(b.term) - cosine(a.term));
      if (!long || cosine(long.term) < ABBREVIATIONS.minCosine) continue;
      cosines.estimate(vector, rough);
      const nearer = rough.reduce((count, each) => count + Number(each > rough[long.term]), -1);
      if (nearer > ABBREVIATIONS.neighbours) continue;
      // In documentation, a short form that only examples use is a variable's name and no rival.
      const isOnlyInExamples =
        proseShare(snapshot, prose, short.term) < ABBREVIATIONS.proseShares.short &&
        proseShare(snapshot, prose, long.term) > ABBREVIATIONS.proseShares.long;
      const fewest = Math.min(corpus.documentFrequency[short.term], corpus.documentFrequency[long.term]);
      const score =
        (isOnlyInExamples ? ABBREVIATIONS.weightInCode : ABBREVIATIONS.weight) *
        cosine(long.term) *
        (fewest / (fewest + 1 + Math.max(0, nearer) / 2));
      candidates.push({
        a: variant(Math.min(short.term, long.term)),
        b: variant(Math.max(short.term, long.term)),
        kind: 'abbreviation',
        score,
      });
    }
  }
  return candidates;
}
