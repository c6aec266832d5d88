import type { Corpus } from '../../corpus/corpus';
import { DUPLICATE, termOf } from '../../corpus/tokens';
import { mapInSteps, stepsOf, type Steps } from '../../math/steps';
import { definitionOf } from '../../measures';
import { MAP_DEFAULTS, MAX_MAP_TERMS, type MapRequest } from '../../protocol/requests';
import { passagesIn, keyTerms } from './key-terms';
import type { Snapshot } from '../snapshot';

/** All that drawing a map needs, so that it can be drawn on another thread. */
export interface MapInput {
  labels: string[];
  counts: number[];
  /** How much each term tells, for naming topics. */
  salient: number[];
  /** Terms by terms, row after row: scores, or with a `measure`, the shared passages that it is to be applied to. */
  cells: Float64Array;
  measure?: string;
}

function* sharedPassages(
  { tokens, passageStarts, termCount }: Corpus,
  passages: Int32Array,
  terms: number[],
): Steps<Float64Array> {
  const size = terms.length;
  const place = new Int32Array(termCount).fill(-1);
  terms.forEach((term, nth) => (place[term] = nth));
  const cells = new Float64Array(size * size);
  const lastPassage = new Int32Array(size).fill(-1);
  const present = new Int32Array(size);
  yield* mapInSteps(passages, (passage) => {
    let found = 0;
    for (let at = passageStarts[passage]; at < passageStarts[passage + 1]; at++) {
      const nth = termOf(tokens[at]) < termCount && !(tokens[at] & DUPLICATE) ? place[termOf(tokens[at])] : -1;
      if (nth < 0 || lastPassage[nth] === passage) continue;
      lastPassage[nth] = passage;
      present[found++] = nth;
    }
    for (let a = 0; a < found; a++) for (let b = 0; b < found; b++) cells[present[a] * size + present[b]]++;
  });
  return cells;
}

export function* mapInput(
  snapshot: Snapshot,
  { terms: count = MAP_DEFAULTS.terms, measure = MAP_DEFAULTS.measure, folder }: Partial<MapRequest>,
): Steps<MapInput> {
  const passages = passagesIn(snapshot, folder);
  const chosen = (yield* keyTerms(snapshot, Math.min(count, MAX_MAP_TERMS), passages)).sort(
    (a, b) => b.count - a.count || a.term - b.term,
  );
  const terms = chosen.map(({ term }) => term);
  const named = {
    labels: terms.map((term) => snapshot.vocabulary.label(term)),
    counts: chosen.map((each) => each.count),
    salient: chosen.map(({ score }) => score),
  };
  yield;
  if (definitionOf(measure).mapsOwnCounts)
    return { ...named, cells: yield* sharedPassages(snapshot.corpus, passages, terms), measure };
  const { scores } = yield* snapshot.measure(measure);
  const cells = new Float64Array(terms.length ** 2);
  for (const [nth, term] of terms.entries()) {
    const row = yield* stepsOf(scores(term));
    cells.set(
      terms.map((other) => Math.max(0, row[other])),
      nth * terms.length,
    );
    yield;
  }
  return { ...named, cells };
}
