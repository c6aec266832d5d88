import { Matrix, SingularValueDecomposition } from 'ml-matrix';
import { expect, onTestFinished, test } from 'vitest';
import { countMatrix } from '../../../src/corpus/count-matrix';
import { countRamp } from '../../../src/corpus/windows';
import { startPool } from '../../../src/engine/threads/worker-pool';
import { range } from '../../../src/math/arrays';
import { seededRandom } from '../../../src/math/random';
import { finish, stepsOf } from '../../../src/math/steps';
import { coalsSvd } from '../../../src/measures/coals-svd';
import { foldIn, createFitter, fitEmbedding } from '../../../src/measures/embedding/fit';
import * as twin from '../../fixtures/dense-twin';
import { corpusOf, dist } from '../../fixtures/indexing';
import { madeUpTopics, madeUpWords, notes } from '../../fixtures/notes';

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
  const embedding = await fitEmbedding(corpus, [createFitter()], { shape: { size, rank, ...shape } });
  const { values, cosines } = fullSvd();
  values.forEach((value, nth) => expect(Math.abs(embedding.singularValues[nth] / value - 1)).toBeLessThan(valueError));
  const measure = coalsSvd(embedding, corpus.termCount);
  // Terms beyond B's rows are projected too.
  expect(corpus.termCount).toBeGreaterThan(size);
  const errors = cosines.flatMap((row, a) =>
    [...finish(stepsOf(measure.scores(a)))].map((score, b) => Math.abs(score - row[b])),
  );
  expect(Math.max(...errors)).toBeLessThan(cosineError);
});

test('the same text gives the same embedding, however many threads share the work', async () => {
  const pool = startPool(dist, 3);
  onTestFinished(pool.end);
  const [one, three] = [await fitEmbedding(corpus, [createFitter()]), await fitEmbedding(corpus, pool.builders)];
  expect(one.vectors.some(Boolean)).toBe(true);
  expect([...three.vectors]).toEqual([...one.vectors]);
});

test('the rank is cut where only noise follows, and not after the languages of a workspace', async () => {
  const rankOf = async (texts) => (await fitEmbedding(corpusOf(texts).corpus, [createFitter()])).singularValues.length;
  const topics = Object.values(notes({ count: 240, sentences: 60, topics: madeUpTopics(6, 40) }));
  expect(await rankOf(topics)).toBe(6);

  // Four languages with no word in common. Each has general words, and topics that matter less and less.
  const random = seededRandom(1);
  const words = madeUpWords(4 * 100);
  const texts = range(480).map((nth) => {
    const own = words.slice(100 * (nth % 4));
    const topic = Math.floor(nth / 4) % 6;
    const wordAt = () =>
      random() < 0.42 - 0.05 * topic
        ? own[40 + 10 * topic + Math.floor(10 * random())]
        : own[Math.floor(40 * random())];
    return range(400).map(wordAt).join(', ');
  });
  expect(await rankOf(texts)).toBeGreaterThanOrEqual(20);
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
