import type { Corpus } from '../../corpus/corpus';
import { memo } from '../../math/memo';
import { windowCounts, type CountMatrix } from '../../corpus/count-matrix';
import { passageCountOf, countOf } from '../../corpus/tokens';
import { addWindowSums } from '../../corpus/windows';
import { range, ratio, sum } from '../../math/arrays';
import { inSlices, resumable, type Steps } from '../../math/steps';
import { TF } from '../../corpus/frequencies';
import { top } from '../../math/top';
import { eachShared } from '../../measures/esa';
import { logWeight } from '../../measures/logsim';
import { sharedContexts, type Weight } from '../../measures/shared-contexts';
import type { Context, Explanation } from '../../protocol/answers';
import type { Snapshot } from '../snapshot';
import { unmeasured } from './notes';
import { isListable } from './filter';
import type { Hits } from '../excerpts/excerpt';
import { termMatcher } from '../excerpts/matchers';
import { bestPassages, concordance } from '../search/concordance';
import { parseQuery, similarity } from '../query';
import { EXPLAINING } from './parameters';

const CONTEXTS = 12;
const SEPARATE_PASSAGES = 2;

/** LogSim's weight over window counts. Its margins come from one pass over the text, with no need for the matrix. */
function* weighContexts(corpus: Corpus): Steps<Weight> {
  const sums = new Float64Array(corpus.termCount);
  yield* inSlices(passageCountOf(corpus), 2000, (from, to) => addWindowSums(corpus, from, to, sums));
  return logWeight(sum(sums) + sum(range(corpus.termCount).map((term) => countOf(corpus, term))), sums);
}

const contextWeight = memo((corpus: Corpus) => resumable(weighContexts(corpus)));

function contextsOf(
  counts: CountMatrix,
  weight: Weight,
  term: number,
): { weights: Float64Array; support: Float64Array } {
  const found = { weights: new Float64Array(counts.size), support: new Float64Array(counts.size) };
  const cells = counts.row(term);
  for (let at = 0; at < cells.length; at += 2) {
    const [context, count] = [cells[at], cells[at + 1]];
    found.weights[context] = weight(count, term, context);
    // A rare context seen once has a high weight by luck, so the ones to show are those with uses behind them.
    found.support[context] = found.weights[context] * Math.log(count + EXPLAINING.countPrior);
  }
  return found;
}

export function* explain(
  snapshot: Snapshot,
  a: string,
  b: string,
  count: number,
): Steps<Omit<Explanation, 'sharedArticles' | 'separateArticles'> & Hits> {
  const { corpus, vocabulary } = snapshot;
  const queries = [parseQuery(snapshot, a), parseQuery(snapshot, b)];
  const nothing = {
    a,
    b,
    isExplained: false,
    score: 0,
    general: 0,
    workspace: 0,
    ownMeanings: [],
    aInB: 0,
    bInA: 0,
    sharedContexts: [],
    onlyA: [],
    onlyB: [],
    sharedArticleCount: 0,
    hits: [],
    match: () => [],
  };
  const missing = queries.findIndex(({ terms }) => terms.length === 0);
  if (missing >= 0) return { ...nothing, note: unmeasured(snapshot, [a, b][missing], queries[missing]).note };

  // A text that is no term is explained by its most salient part.
  const [i, j] = queries.map(({ terms }) => terms[0]);
  const standIns = queries.flatMap(({ whole, terms }, nth) =>
    terms[0] === whole
      ? []
      : `“${[a, b][nth]}” is not a term, so its part “${vocabulary.label(terms[0])}” stands in for it.`,
  );
  if (i === j)
    return { ...nothing, note: [...standIns, `Both count as the one term “${vocabulary.label(i)}”.`].join(' ') };
  const weight = yield* contextWeight(corpus);
  const counts = windowCounts(corpus);
  const [first, second] = [contextsOf(counts, weight, i), contextsOf(counts, weight, j)];
  const best = (score: (context: number) => number): Context[] => {
    const scores = new Float64Array(counts.size);
    for (let context = 0; context < scores.length; context++) {
      if (first.weights[context] + second.weights[context] > 0 && context !== i && context !== j)
        scores[context] = score(context);
    }
    const contexts = top(scores, 3 * CONTEXTS).filter((context) => isListable(vocabulary, context));
    return contexts
      .slice(0, CONTEXTS)
      .map((context) => ({ term: vocabulary.label(context), a: first.weights[context], b: second.weights[context] }));
  };

  const together = new Float64Array(passageCountOf(corpus));
  let sharedArticleCount = 0;
  eachShared(corpus, i, j, (passage, countA, countB) => {
    together[passage] = TF[countA] * TF[countB];
    sharedArticleCount++;
  });
  const { pair } = sharedContexts(counts, weight);
  const [aInB, bInA] = [pair(i, j), pair(j, i)];
  const [labelA, labelB] = [vocabulary.label(i), vocabulary.label(j)];
  const measure = yield* snapshot.measure();
  const score = similarity(snapshot, measure, a, b)!;
  const parts = measure.partsOf!(i, j);
  const general = score * ratio(Math.max(0, parts.general), Math.max(0, parts.general) + Math.max(0, parts.workspace));
  const { meanings } = snapshot;
  const hasOwnMeaning = (term: number): boolean =>
    meanings !== undefined &&
    meanings.knowsLanguage(meanings.ofTerm(term)) &&
    meanings.ofTerm(term).trust < EXPLAINING.ownMeaningTrust;
  const hits = bestPassages(snapshot, together, count);
  for (const label of sharedArticleCount === 0 ? [labelA, labelB] : [])
    hits.push(...(yield* concordance(snapshot, label, Math.min(count, SEPARATE_PASSAGES))).hits);
  return {
    a: labelA,
    b: labelB,
    isExplained: true,
    note: standIns.join(' ') || undefined,
    score,
    general,
    workspace: score - general,
    ownMeanings: [i, j].filter(hasOwnMeaning).map(vocabulary.label),
    aInB,
    bInA,
    broader:
      aInB > EXPLAINING.broaderRatio * bInA ? labelB : bInA > EXPLAINING.broaderRatio * aInB ? labelA : undefined,
    sharedContexts: best((context) => Math.sqrt(first.support[context] * second.support[context])),
    onlyA: best((context) => (second.weights[context] > 0 ? 0 : first.support[context])),
    onlyB: best((context) => (first.weights[context] > 0 ? 0 : second.support[context])),
    sharedArticleCount,
    hits,
    match: termMatcher(
      vocabulary,
      new Map([
        [i, 1],
        [j, 1],
      ]),
    ),
  };
}
