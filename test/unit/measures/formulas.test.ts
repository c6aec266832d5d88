import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Snapshot } from '../../../src/analysis/snapshot';
import { countMatrix, denseCounts } from '../../../src/corpus/count-matrix';
import { countRamp } from '../../../src/corpus/windows';
import { range } from '../../../src/math/arrays';
import { finish, stepsOf } from '../../../src/math/steps';
import { coals, coalsWeight } from '../../../src/measures/coals';
import { esa } from '../../../src/measures/esa';
import { definitionOf } from '../../../src/measures';
import * as twin from '../../fixtures/dense-twin';
import { corpusOf } from '../../fixtures/indexing';
import expected from '../../fixtures/measures.json';
import { madeUpWords } from '../../fixtures/notes';

const WORDS = madeUpWords(13);

/** Checks both ways of asking a measure. */
function expectScores(measure, terms, table, digits = 8) {
  terms.forEach((a, i) => {
    const scores = finish(stepsOf(measure.scores(a)));
    terms.forEach((b, j) => {
      expect(scores[b]).toBeCloseTo(table[i][j], digits);
      expect(measure.pair(a, b)).toBeCloseTo(table[i][j], digits);
    });
  });
}

describe('worked examples', () => {
  test.each(expected.cooccurrence.flatMap((example) => ['prox', 'logsim'].map((name) => [name, example])))(
    '%s',
    (name, example) => {
      expectScores(
        finish(definitionOf(name).ofCounts(denseCounts(example.counts))),
        range(example.counts.length),
        example[name],
      );
    },
  );

  test('esa', () => {
    const { termByPassage, cosines } = expected.esa;
    const { corpus, term } = corpusOf(
      termByPassage[0].map((_, passage) =>
        termByPassage.map((row, nth) => `${WORDS[nth]}, `.repeat(row[passage])).join(''),
      ),
    );
    expectScores(esa(corpus), WORDS.slice(0, 4).map(term), cosines);
  });

  test('coals', () => {
    const { words, terms, counts, weights } = expected.coals;
    const { corpus, term } = corpusOf([
      words
        .split(' ')
        .map((word) => WORDS[terms.indexOf(word)])
        .join(', '),
    ]);
    const matrix = countMatrix(corpus, countRamp);
    const sums = counts.map((row) => row.reduce((a, b) => a + b));
    counts.forEach((row, i) => {
      const cells = matrix.row(term(WORDS[i]));
      const found = new Map(range(cells.length / 2).map((nth) => [cells[2 * nth], cells[2 * nth + 1]]));
      expect(WORDS.map((word) => found.get(term(word)) ?? 0)).toEqual(row);
      row.forEach((count, k) =>
        expect(
          coalsWeight(
            count,
            sums[i],
            sums[k],
            sums.reduce((a, b) => a + b),
          ),
        ).toBeCloseTo(weights[i][k], 5),
      );
    });
    expectScores(finish(coals(matrix)), WORDS.map(term), twin.cosines(weights), 4);
  });
});

describe('against the dense twin', () => {
  const symmetric = fc
    .integer({ min: 1, max: 7 })
    .chain((size) =>
      fc
        .array(fc.oneof(fc.constant(0), fc.nat(40)), { minLength: size ** 2, maxLength: size ** 2 })
        .map((cells) => range(size).map((i) => range(size).map((j) => cells[Math.min(i, j) * size + Math.max(i, j)]))),
    );

  test.each(['prox', 'logsim', 'coals'])('%s of any counts', (name) => {
    const holds = (counts) =>
      expectScores(finish(definitionOf(name).ofCounts(denseCounts(counts))), range(counts.length), twin[name](counts));
    fc.assert(fc.property(symmetric, holds), { seed: 1, numRuns: 150 });
  });

  test('coals keeps only the first columns', () => {
    const holds = (counts) =>
      expectScores(finish(coals(denseCounts(counts), 3)), range(counts.length), twin.coals(counts, 3));
    fc.assert(fc.property(symmetric, holds), { seed: 2, numRuns: 60 });
  });

  // Each item is a word or an identifier of two or three. A stop word and a number stand between the items.
  const item = fc
    .array(fc.constantFrom(...WORDS.slice(0, 5)), { minLength: 1, maxLength: 3 })
    .chain((parts) => fc.constantFrom(parts.slice(0, 1), parts.slice(0, 1), parts));
  const texts = fc.array(fc.array(item, { minLength: 1, maxLength: 7 }), { minLength: 1, maxLength: 5 });

  test.each(['window', 'article'])('every measure of any text, counting by %s', (cooccurrence) => {
    const holds = (files) => {
      const index = corpusOf(files.map((items) => items.map((parts) => parts.join('_')).join(', 12 the\n\n')));
      const size = index.corpus.termCount;
      const passages = files.map((items) => {
        let next = 0;
        return items.flatMap((parts) => {
          const uses = parts.map((part) => ({ term: index.term(part), first: next, last: next++ }));
          return parts.length > 1
            ? [...uses, { term: index.term(parts.join('_')), first: next - parts.length, last: next - 1 }]
            : uses;
        });
      });
      const termByPassage = range(size).map((term) =>
        passages.map((uses) => uses.filter((use) => use.term === term).length),
      );
      const near = twin.windowCounts(passages, size, [1, 1, 1, 1]);
      termByPassage.forEach((row, term) => (near[term][term] = row.reduce((a, b) => a + b)));
      const counts =
        cooccurrence === 'window'
          ? near
          : termByPassage.map((a) =>
              termByPassage.map((b) => a.filter((count, passage) => count && b[passage]).length),
            );
      const tables = {
        esa: twin.esa(termByPassage),
        prox: twin.prox(counts),
        logsim: twin.logsim(counts),
        coals: twin.coals(twin.windowCounts(passages, size, [4, 3, 2, 1])),
      };
      for (const [name, table] of Object.entries(tables))
        expectScores(finish(new Snapshot(index, { cooccurrence }).measure(name)), range(size), table);
    };
    fc.assert(fc.property(texts, holds), { seed: 3, numRuns: 40 });
  });
});
