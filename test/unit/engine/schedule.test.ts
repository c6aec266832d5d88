import fc from 'fast-check';
import { expect, test } from 'vitest';
import { changed, finished, IDLE, nextJob, resumed, started, stopped } from '../../../src/engine/indexing/schedule';

const NOTHING = { isPatched: false, needsFit: false };
const ALL = { isPatched: true, needsFit: true };
const [a, b] = ['a', 'b'].map((path) => ({ root: 0, path }));

test('changes that come during an update make one more update', () => {
  const during = changed(changed(started(changed(IDLE), 'update'), [a]), [b]);
  expect([nextJob(during, ALL), during.pending]).toEqual([undefined, [a, b]]);
  expect(nextJob(finished(during, 'update'), ALL)).toBe('update');
  expect(changed(changed(during), [a]).pending).toBe('everything');
});

test('an update waits for no slow job, and a patched corpus is built again before it is fitted', () => {
  for (const job of ['rebuild', 'fit']) expect(nextJob(changed(started(IDLE, job), [a]), ALL)).toBe('update');
  expect(nextJob(IDLE, ALL)).toBe('rebuild');
  expect(nextJob(started(IDLE, 'rebuild'), ALL)).toBeUndefined();
  expect(nextJob(IDLE, { ...NOTHING, needsFit: true })).toBe('fit');
});

test('nothing starts after a stop, and going on looks at everything', () => {
  const halted = changed(stopped(changed(IDLE, [a])), [b]);
  expect(nextJob(halted, ALL)).toBeUndefined();
  expect(resumed(halted)).toMatchObject({ pending: 'everything', isStopped: false });
});

test('in any order of events, no job runs twice at once and no change is lost', () => {
  const holds = (events) => {
    let schedule = IDLE;
    const [told, read] = [[], []];
    const dispatch = (needs) => {
      const job = nextJob(schedule, needs);
      if (job === 'update') read.push(...schedule.pending);
      if (job) schedule = started(schedule, job);
      expect(new Set(schedule.running).size).toBe(schedule.running.length);
    };
    for (const [nth, [event, needs]] of events.entries()) {
      if (event === 'change') told.push({ root: 0, path: String(nth) });
      schedule = event === 'change' ? changed(schedule, told.slice(-1)) : finished(schedule, event);
      dispatch(needs);
    }
    schedule = finished(schedule, 'update');
    dispatch(NOTHING);
    expect(read).toEqual(told);
  };
  const needs = fc.record({ isPatched: fc.boolean(), needsFit: fc.boolean() });
  const events = fc.array(fc.tuple(fc.constantFrom('change', 'update', 'rebuild', 'fit'), needs), { size: 'medium' });
  fc.assert(fc.property(events, holds), { seed: 1 });
});
