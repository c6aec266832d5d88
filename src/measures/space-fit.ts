import type { Corpus } from '../corpus/corpus';
import { countOf } from '../corpus/entries';
import { sharedFloats, sum } from '../math/arrays';
import { wholePanels, type Dense } from '../math/dense';
import { gram, multiplyDense } from '../math/products';
import { solveSubspace, truncatedSvd, type SvdOptions } from '../math/svd';
import { emptyPlacements, signWords, type Margins, type Space } from './space';
import { projectTerms, SpaceShard, type Projection, type ShardPlan } from './space-shard';

/** The steps of a fit that one thread runs. */
export function createFitter() {
  let shard: SpaceShard;
  return {
    count: (plan: ShardPlan, sums: Float64Array): void => void (shard = new SpaceShard(plan, sums)),
    weigh: (margins: Margins): void => shard.weigh(margins),
    sketch: (factors: Float32Array, out: Dense): void => shard.sketch(factors, out),
    multiply: (x: Dense, out: Float32Array): void => shard.multiply(x, out),
    project: (target: Projection): void => shard.project(target),
    gram,
    solveSubspace,
    multiplyDense,
  };
}

type Local = ReturnType<typeof createFitter>;
/** A fitter on this thread or another. */
export type Fitter = {
  [Step in keyof Local]: (
    ...given: Parameters<Local[Step]>
  ) => ReturnType<Local[Step]> | Promise<ReturnType<Local[Step]>>;
};

/** B takes the commonest terms. The rank shrinks with the text: near full rank every term is orthogonal to the rest. */
export function shapeFor(corpus: Corpus): SvdOptions {
  const { termCount, entries } = corpus;
  // Past about a million entries, more text gains little from a larger B, and the time is better saved.
  const growth = Math.min(1, (entries.length / 8e6) ** 0.13);
  const size = Math.min(termCount, Math.round(Math.min(7000 * growth, 200 + 5.5 * Math.sqrt(entries.length))));
  const rank = Math.min(Math.ceil(size / 6), wholePanels(Math.min(256 * growth, 0.2 * Math.sqrt(entries.length))));
  // On a large matrix a third pass costs a third more and makes no better lists. On a small one it is free.
  return size > 1000 ? { size, rank, spare: 0, passes: 2 } : { size, rank, spare: 8, passes: 3 };
}

/** Factors the weighted counts of the commonest terms as `B = U S V'`, and projects every term. */
export async function fitSpace(corpus: Corpus, fitters: Fitter[], shape = shapeFor(corpus)): Promise<Space> {
  const { size } = shape;
  const all = (step: (fitter: Fitter, nth: number) => unknown): Promise<unknown> => Promise.all(fitters.map(step));
  const { termCount, entries, articleStarts, articleReach, postings, slotStarts } = corpus;
  const occurrences = { termCount, entries, articleStarts, articleReach, postings, slotStarts };
  const sums = new Float64Array(new SharedArrayBuffer(8 * size));
  await all((fitter, nth) => fitter.count({ corpus: occurrences, size, nth, of: fitters.length }, sums));
  const margins = { columnSums: sums.slice(), total: sum(sums) };
  await all((fitter) => fitter.weigh(margins));

  const { values, vectors: projection } = await truncatedSvd(
    {
      async sketch(factors, columns) {
        const out = { rows: size, columns, cells: sharedFloats(size * columns) };
        await all((fitter) => fitter.sketch(factors, out));
        return out;
      },
      async multiply(x) {
        const cells = sharedFloats(x.cells.length);
        await all((fitter) => fitter.multiply(x, cells));
        return { ...x, cells };
      },
      gram: async (x, nth) => fitters[nth % fitters.length].gram(x),
      solve: async (...given) => fitters[0].solveSubspace(...given),
      async multiplyDense(a, b) {
        const cells = sharedFloats(size * b.columns);
        const boundary = (nth: number): number => Math.round((nth * size) / fitters.length);
        await all((fitter, nth) => fitter.multiplyDense(a, b, boundary(nth), boundary(nth + 1), cells));
        return { ...b, rows: size, cells };
      },
    },
    shape,
  );
  const { cells, columns } = projection;
  values.forEach((value, k) => {
    for (let at = k, scale = value ** -0.5; at < cells.length; at += columns) cells[at] *= scale;
  });

  const target = { ...margins, projection, ...emptyPlacements(termCount, columns) };
  await all((fitter) => fitter.project(target));
  return { ...target, singularValues: values, columnKeys: corpus.keyOfTerm.slice(0, size) };
}

/** A term is projected again once this share of its uses has changed. */
const STALE_SHARE = 0.05;

/**
 * Carries a space over to a later corpus without a new SVD. `changes` holds, by term of the later corpus, how many of
 * its uses were added or removed.
 */
export function carrySpace(space: Space, before: Corpus, after: Corpus, changes: Int32Array): Space {
  const width = space.projection.columns;
  const words = signWords(width);
  const carried = { ...space, ...emptyPlacements(after.termCount, width) };
  const stale: number[] = [];
  for (let term = 0; term < after.termCount; term++) {
    const key = after.keyOfTerm[term];
    const old = key < before.termOfKey.length ? before.termOfKey[key] : -1;
    const isKnown = old >= 0 && old < before.termCount && before.keyOfTerm[old] === key;
    const changed = isKnown ? Math.max(changes[term], Math.abs(countOf(after, term) - countOf(before, old))) : Infinity;
    if (changed > STALE_SHARE * countOf(after, term)) stale.push(term);
    else {
      carried.vectors.set(space.vectors.subarray(old * width, (old + 1) * width), term * width);
      for (let word = 0; word < words; word++) carried.signs[term * words + word] = space.signs[old * words + word];
    }
  }
  const columnOf = new Int32Array(after.termCount).fill(-1);
  space.columnKeys.forEach((key, column) => {
    const term = after.termOfKey[key];
    if (term >= 0 && term < after.termCount && columnOf[term] < 0) columnOf[term] = column;
  });
  projectTerms(after, Int32Array.from(stale), carried, columnOf);
  return carried;
}
