// The signs that a term belongs in a list. Each is about 0 to 1, but for the logarithms.
import type { Sense } from '../../corpus/sense';
import { countOf, passageCountOf, passageOf, postingsOf } from '../../corpus/tokens';
import { clamp, sampleOf } from '../../math/arrays';
import type { Meaning, Meanings } from '../../measures/background/meanings';
import { blendVectors, vectorOf } from '../../measures/blend';
import { overlapsIn } from '../../measures/esa';
import type { Snapshot } from '../snapshot';
import { isInside, stemOf } from './filter';
import { surpriseOf } from './significance';
import { traitsIn } from './traits';

/** Cosines in the table. A pair nearer than `CLOSE` is no likelier to be useful: it is as often a word and its derivative. */
const [FAR, CLOSE] = [0.3, 0.6];
/** Zipf frequencies. The table places rare words less surely. */
const [RARE, COMMON] = [2.5, 4.5];
const LONG_LABEL = 12;
const SAMPLES = 40;
/** Names that are made up for an example. */
const PLACEHOLDER = /^(?:[Mm]y|[Ss]ome|[Ff]oo|[Bb]ar|[Ee]xample|[Tt]est|[Dd]ummy|[Ff]ake|[Mm]ock)[A-Z_-]/;

const saturated = (count: number): number => count / (count + 2);
const isCapitalised = (label: string): boolean => /^\p{Lu}/u.test(label);
const closeness = (meanings: Meanings, general: Float64Array, other: Meaning): number =>
  other.trust * clamp(meanings.cosine(general, other.general), CLOSE);

/** What makes a term worth a place in any list. */
function ofTerm(snapshot: Snapshot, meanings: Meanings, term: number, query: number) {
  const { vocabulary } = snapshot;
  const { isInTable, trust, keyness } = meanings.ofTerm(term);
  const { asModifier, inCode, inTests, inHeadings } = traitsIn(snapshot)(term);
  const [label, isPhrase] = [vocabulary.label(term), vocabulary.isPhrase(term)];
  const isWord = !isPhrase && !vocabulary.isIdentifier(term);
  // What the query's word means in general must not count for the phrases that hold it.
  const words = isInTable ? [] : vocabulary.parts(term).filter((part) => part !== query);
  const facts = (words.length > 0 ? words : [term]).map((word) => meanings.facts(word));
  const vagueness = facts.map((each) => each.vagueness);
  return {
    keyness,
    weight: trust * (Math.max(...facts.map(({ weight }) => weight)) - 1),
    vague: Math.min(...vagueness),
    notNoun: isWord ? 1 - clamp(2 * facts.at(-1)!.noun) : 0,
    participle: Number(/[^e]ed$/.test(label)),
    modifier: asModifier,
    loosePhrase: isPhrase ? Math.max(...vagueness) : 0,
    coined: Number(isWord && !isInTable),
    length: Math.log(Math.min(label.length, LONG_LABEL)),
    placeholder: Number(PLACEHOLDER.test(label)),
    heading: Number(inHeadings > 0),
    onlyInCode: Number(inCode === 1),
    inTests,
  };
}

/** What the workspace says of the query and a candidate, and what the candidate is like. */
export function ownFeatures(snapshot: Snapshot, meanings: Meanings, sense: Sense) {
  const { corpus, vocabulary, embedding } = snapshot;
  const { term, postings } = sense;
  const { usage, general, isInTable, trust, reliance } = meanings.of(sense);
  const words = [term, ...vocabulary.parts(term)];
  const stem = stemOf(vocabulary, term);
  const isComposed = !isInTable && words.length > 1;
  const overlaps = overlapsIn(corpus)(sense);
  const vectors = embedding && blendVectors(embedding);
  const cosine = vectors ? vectors.with(vectorOf(corpus, vectors, sense)) : () => 0;
  const documentOf = (posting: number): number => corpus.passages.document[passageOf(posting)];
  const documents = new Set(postings.map(documentOf));
  const passageShare = sense.passages / (passageCountOf(corpus) + 1);
  const headingQuery = Number(traitsIn(snapshot)(term).inHeadings > 0);
  const vagueQuery = trust * meanings.facts(term).vagueness;
  return (other: number) => {
    const theirs = meanings.ofTerm(other);
    const passages = corpus.passageFrequency[other];
    const sample = sampleOf(postingsOf(corpus, other), SAMPLES);
    const isLonger = isInside(vocabulary, term, other);
    const close = isLonger ? CLOSE : closeness(meanings, general, theirs);
    const together = Math.log1p(2 * surpriseOf(overlaps.passages[other], passages, passageShare));
    // The table adds nothing to the list of a common term of the trade, but it may weed it where both words fit it.
    const far = isInTable && theirs.isInTable ? (trust ** 2 - reliance) * theirs.trust * clamp(1 - close / FAR) : 0;
    return {
      intercept: 1,
      together,
      esa: overlaps.cosines[other] * (1 - 1 / Math.min(postings.length, countOf(corpus, other))),
      samePassages: Math.sqrt(overlaps.passages[other] / (passages + 1)),
      sameDocuments: sample.filter((posting) => documents.has(documentOf(posting))).length / (sample.length + 1),
      alike: cosine(other),
      sameSubject: meanings.cosine(usage, theirs.usage) * saturated(sense.passages) * saturated(passages),
      onSubject: isLonger ? 0 : theirs.trust * meanings.cosine(usage, theirs.general),
      longer: Number(isLonger),
      sharesWord: Number(!isLonger && vocabulary.parts(other).some((part) => words.includes(part))),
      sameStem: Number(stemOf(vocabulary, other) === stem),
      composed: Number(isComposed),
      closeParts: isComposed && !isLonger ? close : 0,
      far,
      farTogether: far * together,
      headingQuery,
      vagueQuery,
      ...ofTerm(snapshot, meanings, other, term),
    };
  };
}

/** What the table says of the query's general meaning and a candidate. */
export function generalFeatures({ vocabulary }: Snapshot, meanings: Meanings, sense: Sense) {
  const { general } = meanings.of(sense);
  const isName = isCapitalised(vocabulary.label(sense.term));
  const start = vocabulary.normalForm(sense.term).slice(0, 3);
  return (other: number) => {
    const theirs = meanings.ofTerm(other);
    const { noun, zipf } = meanings.facts(other);
    const close = closeness(meanings, general, theirs);
    return {
      close,
      closeNoun: close * clamp(2 * noun),
      closeCommon: close * (theirs.isInTable ? clamp((zipf - RARE) / (COMMON - RARE)) : 0.5),
      // Any two first names are close.
      closeNames: isName && isCapitalised(vocabulary.label(other)) ? close : 0,
      // So are `Cape` and `capers`.
      lookAlike: Number(theirs.isInTable && vocabulary.normalForm(other).startsWith(start)),
      namesSubject: meanings.cosine(general, theirs.usage),
    };
  };
}

export type OwnFeatures = ReturnType<ReturnType<typeof ownFeatures>>;
export type GeneralFeatures = ReturnType<ReturnType<typeof generalFeatures>>;
