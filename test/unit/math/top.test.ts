import fc from 'fast-check';
import { expect, test } from 'vitest';
import { top } from '../../../src/math/top';

test('top is the head of a stable sort of the positive scores', () => {
  const holds = (scores, count) => {
    const sorted = [...scores.keys()].filter((at) => scores[at] > 0).sort((a, b) => scores[b] - scores[a]);
    expect(top(scores, count)).toEqual(sorted.slice(0, count));
  };
  fc.assert(
    fc.property(
      fc.array(fc.integer({ min: -3, max: 20 }), { maxLength: 200, size: 'max' }),
      fc.integer({ min: 1, max: 30 }),
      holds,
    ),
    { seed: 1 },
  );
});
