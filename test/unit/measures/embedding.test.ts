import { Matrix, SingularValueDecomposition } from 'ml-matrix';
import { expect, test } from 'vitest';
import { countMatrix } from '../../../src/corpus/count-matrix';
import { countRamp } from '../../../src/corpus/windows';
import { range } from '../../../src/math/arrays';
import { coalsSvd } from '../../../src/measures/coals-svd';
import { foldIn, createFitter, fitEmbedding } from '../../../src/measures/embedding/fit';
import * as twin from '../../fixtures/dense-twin';
import { corpusOf } from '../../fixtures/indexing';
import { madeUpTopics, notes } from '../../fixtures/notes';

const { corpus } = corpusOf(Object.values(notes({ count: 120, topics: madeUpTopics(6, 12) })));
const size = 60;
const rank = 6;

function fullSvd() {
  const matrix = countMatrix(corpus, countRamp);
  const counts = range(corpus.termCount).map((term) => {
    const row = new Array(corpus.termCount).fill(0);
    matrix.row(term).forEach((value, at, cells) => at % 2 && (row[cells[at - 1]] = value));
    return row;
  });
  const a = new Matrix(twin.coalsWeights(counts, size, size));
  const { rightSingularVectors, diagonal } = new SingularValueDecomposition(a.subMatrix(0, size - 1, 0, size - 1));
  const projected = a
    .mmul(rightSingularVectors.subMatrix(0, size - 1, 0, rank - 1))
    .divRowVector(diagonal.slice(0, rank));
  return { values: diagonal.slice(0, rank), cosines: twin.cosines(projected.to2DArray()) };
}

test.each([
  ['with every direction followed, it is the full SVD', { spare: size, passes: 2 }, 0.001, 0.03],
  ['truncated, it is close', { spare: 8, passes: 3 }, 0.02, 0.2],
])('%s', async (_, shape, valueError, cosineError) => {
  const embedding = await fitEmbedding(corpus, [createFitter()], { size, rank, ...shape });
  const { values, cosines } = fullSvd();
  values.forEach((value, nth) => expect(Math.abs(embedding.singularValues[nth] / value - 1)).toBeLessThan(valueError));
  const measure = coalsSvd(embedding, corpus.termCount);
  // Terms beyond B's rows are projected too.
  expect(corpus.termCount).toBeGreaterThan(size);
  const errors = cosines.flatMap((row, a) => [...measure.scores(a)].map((score, b) => Math.abs(score - row[b])));
  expect(Math.max(...errors)).toBeLessThan(cosineError);
});

test('the same text gives the same space, however many threads share the work', async () => {
  const [one, three] = [
    await fitEmbedding(corpus, [createFitter()]),
    await fitEmbedding(corpus, range(3).map(createFitter)),
  ];
  expect(one.vectors.some(Boolean)).toBe(true);
  expect([...three.vectors]).toEqual([...one.vectors]);
});

test('projecting a term again puts it where the fit did', async () => {
  const embedding = await fitEmbedding(corpus, [createFitter()]);
  const folded = foldIn(
    { ...embedding, vectors: embedding.vectors.map(() => 0) },
    corpus,
    corpus,
    new Int32Array(corpus.termCount).fill(1e6),
  );
  expect([...folded.vectors]).toEqual([...embedding.vectors]);
});
