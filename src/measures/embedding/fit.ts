import { termOfNormalForm, type Corpus } from '../../corpus/corpus';
import { countOf } from '../../corpus/tokens';
import { sharedFloats, sum } from '../../math/arrays';
import { wholePanels, type Dense } from '../../math/dense';
import { gram, multiplyDense } from '../../math/products';
import { solveSubspace, truncatedSvd, type SvdOptions } from '../../math/svd';
import type { Handlers } from '../../protocol/requests';
import { emptyVectors, signWords } from '../../math/cosines';
import type { Margins, Embedding } from './embedding';
import { projectTerms, EmbeddingShard, type Projection, type ShardPlan } from './shard';

/** The steps of a fit that one thread runs. */
export function createFitter() {
  let shard: EmbeddingShard;
  return {
    count: (plan: ShardPlan, sums: Float64Array): void => void (shard = new EmbeddingShard(plan, sums)),
    weigh: (margins: Margins): void => shard.weigh(margins),
    sketch: (out: Dense): void => shard.sketch(out),
    multiply: (x: Dense, out: Float32Array): void => shard.multiply(x, out),
    project: (target: Projection): void => shard.project(target),
    gram,
    solveSubspace,
    multiplyDense,
  };
}

/** A fitter on this thread or another. */
type Fitter = Handlers<ReturnType<typeof createFitter>>;

/** Set on WordSim-353 over 9 and 96 MB of Wikipedia text, as the smallest sizes that lose nothing there. */
const EMBEDDING = {
  /**
   * The rows of B and the rank, for a corpus of `fullTokens` or more. A smaller one gets a share that falls by this
   * power.
   */
  maxSize: 7000,
  maxRank: 256,
  fullTokens: 8e6,
  growthPower: 0.13,
  /** Near full rank every term is orthogonal to the rest, so both also shrink with the root of the tokens. */
  sizePerRoot: 5.5,
  rankPerRoot: 0.2,
  rowsPerDimension: 6,
  /** On a larger matrix a third pass costs a third more and makes no better lists. On a smaller one it is free. */
  smallSize: 1000,
  /** A term is folded in again once this share of its uses has changed. */
  staleShare: 0.05,
} as const;

/** `size` is the number of B's rows. */
type Shape = SvdOptions & { size: number };

/** B takes the commonest terms. */
function shapeFor({ termCount, tokens }: Corpus): Shape {
  const { maxSize, maxRank, fullTokens, growthPower, sizePerRoot, rankPerRoot, rowsPerDimension, smallSize } =
    EMBEDDING;
  const growth = Math.min(1, (tokens.length / fullTokens) ** growthPower);
  const root = Math.sqrt(tokens.length);
  const size = Math.min(termCount, Math.round(Math.min(maxSize * growth, 200 + sizePerRoot * root)));
  const rank = Math.min(
    Math.ceil(size / rowsPerDimension),
    wholePanels(Math.min(maxRank * growth, rankPerRoot * root)),
  );
  return size > smallSize ? { size, rank, spare: 0, passes: 2 } : { size, rank, spare: 8, passes: 3 };
}

interface FitOptions {
  shape?: Shape;
  /** Called between the steps, for a fit on the thread that answers questions. */
  pause?(): Promise<void>;
}

/** Factors the weighted counts of the commonest terms as `B = U S V'`, and projects every term. */
export async function fitEmbedding(
  corpus: Corpus,
  fitters: Fitter[],
  { shape = shapeFor(corpus), pause }: FitOptions = {},
): Promise<Embedding> {
  const { size } = shape;
  const all = async (step: (fitter: Fitter, nth: number) => unknown): Promise<unknown> => {
    await pause?.();
    return Promise.all(fitters.map(step));
  };
  const { termCount, tokens, passageStarts, passageReach, postings, slotStarts } = corpus;
  const occurrences = { termCount, tokens, passageStarts, passageReach, postings, slotStarts };
  const sums = new Float64Array(new SharedArrayBuffer(8 * size));
  await all((fitter, nth) => fitter.count({ corpus: occurrences, size, nth, of: fitters.length }, sums));
  const margins = { columnSums: sums.slice(), total: sum(sums) };
  await all((fitter) => fitter.weigh(margins));

  const { values, vectors: projection } = await truncatedSvd(
    {
      async sketch(columns) {
        const out = { rows: size, columns, cells: sharedFloats(size * columns) };
        await all((fitter) => fitter.sketch(out));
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

  const target = { ...margins, projection, ...emptyVectors(termCount, columns) };
  await all((fitter) => fitter.project(target));
  return { ...target, singularValues: values, columnNormalForms: corpus.normalFormOfTerm.slice(0, size) };
}

/**
 * Folds a later corpus into an embedding, without a new SVD. `changes` holds, by term of the later corpus, how many of
 * its uses were added or removed.
 */
export function foldIn(embedding: Embedding, before: Corpus, after: Corpus, changes: Int32Array): Embedding {
  const width = embedding.projection.columns;
  const words = signWords(width);
  const folded = { ...embedding, ...emptyVectors(after.termCount, width) };
  const stale: number[] = [];
  for (let term = 0; term < after.termCount; term++) {
    const normalForm = after.normalFormOfTerm[term];
    const old = termOfNormalForm(before, normalForm);
    const isKnown = old >= 0 && old < before.termCount && before.normalFormOfTerm[old] === normalForm;
    const changed = isKnown ? Math.max(changes[term], Math.abs(countOf(after, term) - countOf(before, old))) : Infinity;
    if (changed > EMBEDDING.staleShare * countOf(after, term)) stale.push(term);
    else {
      folded.vectors.set(embedding.vectors.subarray(old * width, (old + 1) * width), term * width);
      for (let word = 0; word < words; word++) folded.signs[term * words + word] = embedding.signs[old * words + word];
    }
  }
  const columnOf = new Int32Array(after.termCount).fill(-1);
  embedding.columnNormalForms.forEach((normalForm, column) => {
    const term = after.termOfNormalForm[normalForm];
    if (term >= 0 && term < after.termCount && columnOf[term] < 0) columnOf[term] = column;
  });
  projectTerms(after, Int32Array.from(stale), folded, columnOf);
  return folded;
}
