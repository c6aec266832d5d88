import { expect, onTestFinished, test } from 'vitest';
import { Engine } from '../../../src/engine/threads/client';
import { recordingHost, virtualWorkspace, workspaceOf } from '../../fixtures/engine';
import { folderWith } from '../../fixtures/folders';
import { dist } from '../../fixtures/indexing';
import { notes } from '../../fixtures/notes';

async function started(host, workspace) {
  const engine = new Engine(host, dist);
  onTestFinished(() => engine.dispose());
  await engine.open(workspace);
  return engine;
}

test('when the worker dies, open requests fail and the next one is answered', async () => {
  // The first listing never comes, so the request is sure to be open.
  const listings = [new Promise(() => {})];
  const host = recordingHost({
    list: () => listings.pop() ?? [{ name: 'a.md', kind: 'file' }],
    stat: () => ({ size: 13, version: '1' }),
    read: () => Buffer.from('boat and keel'),
  });

  const engine = await started(host, virtualWorkspace());
  await expect.poll(() => listings.length).toBe(0);
  const open = expect(engine.ask().report(1)).rejects.toThrow('stopped');
  await engine.kill();
  await open;
  await engine.commands.idle();
  expect((await engine.ask().related('boat', 'esa', 1)).related[0].term).toBe('keel');
});

test('a worker that keeps dying is not restarted for ever', async () => {
  const host = recordingHost();
  const engine = await started(host, workspaceOf(folderWith(notes())));
  for (let deaths = 0; deaths < 4; deaths++) await engine.kill();
  expect(host.statuses.at(-1)).toMatchObject({ phase: 'stopped', message: expect.stringContaining('Rebuild Index') });
});
