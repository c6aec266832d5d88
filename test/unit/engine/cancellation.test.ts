import { expect, onTestFinished, test } from 'vitest';
import { Engine } from '../../../src/engine/threads/client';
import { Job } from '../../../src/engine/threads/cooperative';
import { focusOn, recordingHost, serviceOf, virtualWorkspace, workspaceOf } from '../../fixtures/engine';
import { folderWith } from '../../fixtures/folders';
import { dist, indexed } from '../../fixtures/indexing';
import { madeUpTopics, notes } from '../../fixtures/notes';

function* endless(counter) {
  for (;;) yield void counter.steps++;
}

test('endless jobs let a short one through, and take no step once they are cancelled', async () => {
  const [cancellation, counter] = [new AbortController(), { steps: 0 }];
  const running = Promise.allSettled([1, 2].map(() => new Job(cancellation.signal).run(endless(counter))));
  await expect.poll(() => counter.steps).toBeGreaterThan(0);
  await new Job(undefined, true).run([1, 2].values());
  cancellation.abort();
  const { steps } = counter;
  expect((await running).map(({ status }) => status)).toEqual(['rejected', 'rejected']);
  expect(counter.steps).toBe(steps);
});

test('the engine drops each kind of long question once it is cancelled', async () => {
  const ask = (await indexed(notes())).ask(AbortSignal.abort());
  const outcomes = await Promise.allSettled([
    ask.related('boat', 'logsim', 5),
    ask.neighbourhood('boat', 'blend', 5),
    ask.search('boat', 5),
    ask.concordance('boat', 5),
    ask.relatedFiles({ root: 0, path: 'sailing/note-0.md' }, 5),
    ask.similarity([['boat', 'keel']], 'prox'),
    ask.explain('boat', 'keel', 5),
    ask.report(5),
    ask.map({}),
    ask.competing(),
    ask.export({ kind: 'matrix', count: 5 }),
  ]);
  expect(outcomes.map(({ reason }) => reason?.name)).toEqual(Array(11).fill('AbortError'));
});

test('a question that waits for the index can be cancelled', async () => {
  const service = serviceOf(recordingHost({ list: () => new Promise(() => {}) }), dist);
  service.open(virtualWorkspace());
  const cancellation = new AbortController();
  const waiting = service.ask(cancellation.signal).report(1);
  cancellation.abort();
  await expect(waiting).rejects.toMatchObject({ name: 'AbortError' });
  service.stopIndexing();
});

test('a hover overtakes a slow question, which can then be cancelled across the thread', async () => {
  const topics = madeUpTopics(100, 20);
  const engine = new Engine(recordingHost(), dist);
  onTestFinished(() => engine.dispose());
  await engine.open(workspaceOf(folderWith(notes({ count: 300, sentences: 40, topics }))));
  await engine.commands.idle();
  const cancellation = new AbortController();
  const slow = engine.ask(cancellation.signal).map({ terms: 2000, measure: 'blend' });
  const { uri, range } = focusOn(engine.commands, { name: 'a.md', text: topics.topic0[0] });
  const first = await Promise.race([slow, engine.ask().hover(uri, range.start, { measure: 'blend', count: 5 })]);
  expect(first.answer.related).toHaveLength(5);
  cancellation.abort();
  await expect(slow).rejects.toMatchObject({ name: 'AbortError' });
});
