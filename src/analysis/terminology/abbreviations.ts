import { countOf } from '../../corpus/tokens';
import { addTo } from '../../math/arrays';
import type { Steps } from '../../math/steps';
import { blendVectors } from '../../measures/blend';
import { isParticle } from '../../text/languages/english-forms';
import { FORM_SHIFT, JOINED } from '../../text/stream';
import { proseCounts, proseShare } from '../map/key-terms';
import type { Snapshot } from '../snapshot';
import type { Candidate } from './candidate';
import { ABBREVIATIONS } from './parameters';
import { eachUse } from './uses';

/** What is left when a word is taken from a longer one that is derived from it, not shortened to it. */
const DERIVATION =
  /^.?(?:e?r|or|a?t?ion|ive|ivity|[ai]ble|ment|(?:al)?ly|i?al|ity|ness|ing|e[dsn]|ic|ical|i[sz]e|is[tm]|ure|[ae]nce|ful|less|i?an|ous|ary|y|ship|ern|th|ent|ant|ne|(?:i?an|al)is[mt]|ically|ification)$/;

export function shortens({ vocabulary }: Snapshot, short: string, long: string): boolean {
  if (short.length > ABBREVIATIONS.maxShortForm || long.length < short.length + 2 || long[0] !== short[0]) return false;
  if (!long.startsWith(short))
    return /^[a-z][b-df-hj-np-tv-z]+$/.test(short) && new RegExp([...short].join('.*')).test(long);
  // `react` does not stand for `reactive`, nor `record` for `recordset`, nor `log` for `login`.
  const rest = long.slice(short.length);
  if (isParticle(rest) || /^.?(?:er|ly|ful|ness|less|ing|ed)$/.test(rest)) return false;
  const isWord = rest.length > 2 && short.length + rest.length > 7 && vocabulary.termOfNormalForm(rest) >= 0;
  return short.length <= 3 || !(DERIVATION.test(rest) || isWord);
}

/** Whether more than their letters and their topic says that one term stands for the other. */
function isConfirmed({ vocabulary, meanings }: Snapshot, short: number, long: number): boolean {
  const rows = [short, long].map((term) => meanings?.words.ofTerm[term] ?? -1);
  if (meanings && rows[1] < 0) return false;
  if (meanings && rows[0] >= 0) {
    const [a, b] = rows.map((row) => meanings.words.table.cosines.vector(row));
    const commoner = meanings.facts(short).zipf - meanings.facts(long).zipf;
    return meanings.cosine(a, b) >= ABBREVIATIONS.minInTable && commoner <= ABBREVIATIONS.maxCommoner;
  }
  // No word is all consonants, so `tlscp` can only be short for something.
  const [letters, word] = [short, long].map((term) => vocabulary.normalForm(term));
  const { skeleton } = ABBREVIATIONS;
  const consonants = word.replace(/(?<=.)[aeiou]|(.)(?=\1)/g, '').length;
  return !/.[aeiou]/.test(letters) && letters.length >= Math.max(skeleton.letters, skeleton.consonants * consonants);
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
  const variant = (term: number) => ({
    text: vocabulary.label(term).toLowerCase(),
    count: countOf(corpus, term),
    term,
  });
  const found: { short: number; long: number; score: number }[] = [];
  for (const words of byInitial.values()) {
    for (const short of words.filter(({ normalForm }) => normalForm.length <= ABBREVIATIONS.maxShortForm)) {
      yield;
      const vector = cosines.vector(short.term);
      const cosine = cosines.with(vector);
      const [long] = words
        .filter(
          ({ term, normalForm }) =>
            shortens(snapshot, short.normalForm, normalForm) && isConfirmed(snapshot, short.term, term),
        )
        .sort((a, b) => cosine(b.term) - cosine(a.term));
      if (!long || cosine(long.term) < ABBREVIATIONS.minCosine) continue;
      cosines.estimate(vector, rough);
      const nearer = rough.reduce((count, each) => count + Number(each > rough[long.term]), -1);
      if (nearer > ABBREVIATIONS.neighbours) continue;
      const fewest = Math.min(corpus.documentFrequency[short.term], corpus.documentFrequency[long.term]);
      const score = ABBREVIATIONS.weight * cosine(long.term) * (fewest / (fewest + 1 + Math.max(0, nearer) / 2));
      if (score >= ABBREVIATIONS.minScore) found.push({ short: short.term, long: long.term, score });
    }
  }
  // In documentation, a short form that no sentence uses is a variable's name or a file's ending, and no rival.
  const sentences = new Int32Array(found.length);
  yield* eachUse(
    snapshot.index,
    found.map(({ short }) => vocabulary.label(short)),
    (nth, { words, from }) =>
      (sentences[nth] += Number(
        (words[from] & JOINED) !== 0 && !snapshot.index.lexicon.hasCapitals(words[from] >> FORM_SHIFT),
      )),
  );
  return found
    .filter(
      ({ short, long }, nth) =>
        sentences[nth] >=
          Math.max(ABBREVIATIONS.prose.sentences, ABBREVIATIONS.prose.inSentences * countOf(corpus, short)) ||
        proseShare(snapshot, prose, long) < ABBREVIATIONS.prose.share,
    )
    .map(({ short, long, score }) => ({
      a: variant(Math.min(short, long)),
      b: variant(Math.max(short, long)),
      kind: 'abbreviation',
      score,
    }));
}
