import assert from 'node:assert/strict';
import { commands, extensions } from 'vscode';
import { eventually } from './helpers';
import * as files from './files';
import * as hover from './hover';
import * as index from './live-index';
import * as termLists from './term-lists';
import * as workbench from './workbench';

/** Each export of these modules is a test, which gets the running extension. */
export async function run() {
  const kindred = await extensions.getExtension('kindred.kindred').activate();
  await eventually(() => assert.equal(kindred.status.phase, 'ready'));
  const tests = [files, hover, index, termLists, workbench].flatMap(Object.entries);
  let failed = 0;
  for (const [name, test] of tests) {
    try {
      await kindred.engine.commands.idle();
      await test(kindred);
      console.log(`suite: ok ${name}`);
    } catch (error) {
      failed++;
      console.log(`suite: FAILED ${name}: ${error.stack}`);
    }
    await commands.executeCommand('workbench.action.revertAndCloseActiveEditor');
  }
  console.log(`suite: ${tests.length - failed} passed, ${failed} failed`);
  if (failed > 0) throw new Error(`${failed} tests failed`);
}
