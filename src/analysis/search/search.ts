import type { Corpus } from '../../corpus/corpus';
import { passageOf, IN_HEADING, tokenAt } from '../../corpus/tokens';
import { findTerms } from '../../corpus/lookup';
import { sum } from '../../math/arrays';
import { Tally } from '../../math/tally';
import { idf } from '../../corpus/frequencies';
import { memo } from '../../math/memo';
import type { Steps } from '../../math/steps';
import { complete } from './completion';
import type { Snapshot } from '../snapshot';
import { neighboursOf } from '../related/pipeline';
import { bestPassages, type Hits } from './concordance';
import { idfOf } from '../query';
import { SEARCH } from './parameters';

const MAX_TERMS = 40;

/** Adds the neighbours of the rarest terms, at a fraction of their weight. */
export function* expandQuery(snapshot: Snapshot, weights: Map<number, number>): Steps<Map<number, number>> {
  const expanded = new Map(weights);
  const worth = (term: number): number => weights.get(term)! * idfOf(snapshot, term);
  const measured = [...weights.keys()]
    .filter((term) => term < snapshot.corpus.termCount)
    .sort((a, b) => worth(b) - worth(a));
  // Reranking favours longer names and near synonyms, which find the right page less often than a term's own company.
  const blend = yield* snapshot.measure();
  const measure = { ...blend, list: { ...blend.list!, scoresOf: undefined } };
  for (const term of measured.slice(0, SEARCH.expandedTerms)) {
    const query = { whole: term, terms: [term], weights: [1], hasContent: true };
    const { terms, scores } = yield* neighboursOf(snapshot, query, measure, SEARCH.neighbours);
    for (const other of terms) {
      // A rare neighbour must not outweigh the term that it stands in for.
      const weight =
        SEARCH.neighbourWeight *
        weights.get(term)! *
        scores[other] *
        Math.min(1, idfOf(snapshot, term) / idfOf(snapshot, other));
      if (!weights.has(other)) expanded.set(other, (expanded.get(other) ?? 0) + weight);
    }
  }
  return expanded;
}

const documentLengths = memo((corpus: Corpus) => {
  const lengths = new Float64Array(corpus.documentCount);
  corpus.passages.document.forEach(
    (document, passage) => (lengths[document] += corpus.passageStarts[passage + 1] - corpus.passageStarts[passage]),
  );
  const mean = sum(lengths) / lengths.length;
  return lengths.map((length) => length / mean);
});

/** Counts a term's uses, repeated lines included, by passage and by document. */
function countUses(corpus: Corpus, term: number, inPassages: Tally, inDocuments: Tally): void {
  const { postings, slotStarts, tokens, passages } = corpus;
  for (let at = slotStarts[2 * term]; at < slotStarts[2 * term + 2]; at++) {
    const passage = passageOf(postings[at]);
    const uses = tokens[tokenAt(corpus, postings[at])] & IN_HEADING ? SEARCH.headingUses : 1;
    inPassages.add(passage, uses);
    inDocuments.add(passages.document[passage], uses);
  }
}

/** Adds one term's BM25 score to each unit that holds it, and empties the tally. */
function addScores(tally: Tally, weight: number, lengthOf: (unit: number) => number, scores: Float64Array): void {
  const rarity = weight * idf(scores.length, tally.size);
  for (let nth = 0; nth < tally.size; nth++) {
    const unit = tally.keys[nth];
    const uses = tally.counts[unit];
    scores[unit] +=
      (rarity * uses) / (uses + SEARCH.saturation * (1 - SEARCH.lengthEffect + SEARCH.lengthEffect * lengthOf(unit)));
  }
  tally.clear();
}

function weightsOf(snapshot: Snapshot, text: string): Map<number, number> {
  const { vocabulary } = snapshot;
  const terms = findTerms(vocabulary, text.slice(0, 1000)).terms.slice(0, MAX_TERMS);
  const parts = new Set(terms.filter((term) => !vocabulary.isPhrase(term)).flatMap((term) => vocabulary.parts(term)));
  const weights = new Map(
    terms.map((term) => [
      term,
      vocabulary.isPhrase(term) ? SEARCH.phraseWeight : parts.has(term) ? SEARCH.partWeight : 1,
    ]),
  );
  // The last word may still be being typed.
  const last = /[\p{L}\d_]{3,}$/u.exec(text.slice(-80))?.[0];
  const typed = last && findTerms(vocabulary, last);
  if (typed && typed.hasContent && typed.whole < 0)
    for (const term of complete(snapshot, last, 3)) weights.set(term, SEARCH.completionWeight);
  return weights;
}

/** Ranks passages by BM25 over the text's terms and their neighbours. A passage counts with the document around it. */
export function* search(snapshot: Snapshot, text: string, count: number): Steps<Hits> {
  const { corpus } = snapshot;
  const { passageStarts, passages } = corpus;
  const terms = yield* expandQuery(snapshot, weightsOf(snapshot, text));
  const scores = new Float64Array(passages.file.length);
  const documentScores = new Float64Array(corpus.documentCount);
  const [inPassages, inDocuments] = [new Tally(scores.length), new Tally(documentScores.length)];
  const lengths = documentLengths(corpus);
  const meanLength = corpus.tokens.length / scores.length;
  for (const [term, weight] of terms) {
    countUses(corpus, term, inPassages, inDocuments);
    addScores(
      inPassages,
      weight,
      (passage) => (passageStarts[passage + 1] - passageStarts[passage]) / meanLength,
      scores,
    );
    addScores(inDocuments, weight, (document) => lengths[document], documentScores);
    yield;
  }
  for (let passage = 0; passage < scores.length; passage++) {
    if (scores[passage] > 0)
      scores[passage] = SEARCH.passageShare * scores[passage] + documentScores[passages.document[passage]];
  }
  return { hits: bestPassages(snapshot, scores, count), terms };
}
