import type { Corpus } from '../corpus/corpus';
import { ECHO, termOf } from '../corpus/entries';
import type { Steps } from '../math/steps';
import type { MeasureName } from '../measures/names';
import type { FileRef } from './answers';
import { articlesIn, keyTerms } from './key-terms';
import type { Model } from './model';

export const MAP_TERMS = { usual: 300, most: 2000 };

export interface MapOptions {
  terms?: number;
  measure?: MeasureName;
  folder?: FileRef;
}

/** All that drawing a map needs, so that it can be drawn on another thread. */
export interface MapInput {
  labels: string[];
  counts: number[];
  /** How much each term tells, for naming topics. */
  telling: number[];
  /** Terms by terms, row after row: scores, or with a `measure`, the shared articles that it is to be applied to. */
  cells: Float64Array;
  measure?: 'logsim' | 'prox';
}

function sharedArticles(
  { entries, articleStarts, termCount }: Corpus,
  articles: Int32Array,
  terms: number[],
): Float64Array {
  const size = terms.length;
  const place = new Int32Array(termCount).fill(-1);
  terms.forEach((term, nth) => (place[term] = nth));
  const cells = new Float64Array(size * size);
  const lastArticle = new Int32Array(size).fill(-1);
  const present = new Int32Array(size);
  for (const article of articles) {
    let found = 0;
    for (let at = articleStarts[article]; at < articleStarts[article + 1]; at++) {
      const nth = termOf(entries[at]) < termCount && !(entries[at] & ECHO) ? place[termOf(entries[at])] : -1;
      if (nth < 0 || lastArticle[nth] === article) continue;
      lastArticle[nth] = article;
      present[found++] = nth;
    }
    for (let a = 0; a < found; a++) for (let b = 0; b < found; b++) cells[present[a] * size + present[b]]++;
  }
  return cells;
}

export function* mapInput(
  model: Model,
  { terms: count = MAP_TERMS.usual, measure = 'logsim', folder }: MapOptions,
): Steps<MapInput> {
  const articles = articlesIn(model, folder);
  const chosen = keyTerms(model, Math.min(count, MAP_TERMS.most), articles).sort(
    (a, b) => b.count - a.count || a.term - b.term,
  );
  const terms = chosen.map(({ term }) => term);
  const named = {
    labels: terms.map((term) => model.vocabulary.label(term)),
    counts: chosen.map((each) => each.count),
    telling: chosen.map(({ score }) => score),
  };
  yield;
  // As in GarganText, these two count shared articles among the map's own terms.
  if (measure === 'logsim' || measure === 'prox')
    return { ...named, cells: sharedArticles(model.corpus, articles, terms), measure };
  const { scores } = yield* model.measure(measure);
  const cells = new Float64Array(terms.length ** 2);
  for (const [nth, term] of terms.entries()) {
    const row = scores(term);
    cells.set(
      terms.map((other) => Math.max(0, row[other])),
      nth * terms.length,
    );
    yield;
  }
  return { ...named, cells };
}
