import { renameSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { lineMap } from '../../../src/engine/queries/line-map';
import { focusOn } from '../../fixtures/engine';
import { indexed } from '../../fixtures/indexing';
import { notes, TOPICS } from '../../fixtures/notes';

const at = (line, character = 0) => ({ line, character });
const insert = (position, text) => [{ range: { start: position, end: position }, text }];
const LOG = { name: 'log.md', text: '# Log\n\nCalm.\n\nA sextant.\n', file: { root: 0, path: 'log.md' } };

test('a hover by position knows its context, and follows edits', async () => {
  const index = await indexed(notes());
  const { uri } = focusOn(index, { name: 'a.md', text: 'One\r\nThe boats.' });
  const { answer, ...term } = await index.hover(uri, at(1, 6), { measure: 'blend', count: 3 });
  expect(term).toEqual({ text: 'boats', range: { start: at(1, 4), end: at(1, 9) }, inCode: false });
  expect(TOPICS.sailing).toContain(answer.related[0].term);
  index.editDocument(uri, insert(at(0), '```js\n'), true);
  expect(index.termAt(uri, at(2, 6))).toMatchObject({ text: 'boats', inCode: true });
  index.closeDocument(uri);
  expect(await index.hover(uri, at(2, 6), { measure: 'blend', count: 3 })).toBeUndefined();
});

test('places follow unsaved edits, whether those came before the answer or after it', async () => {
  const index = await indexed({ 'log.md': LOG.text });
  const [early] = await index.concordance('sextant', 1);
  const { uri } = focusOn(index, LOG);
  index.editDocument(uri, insert(at(2), 'New.\n'.repeat(10)), true);
  const [late] = await index.concordance('sextant', 1);
  expect([early.line, late.line]).toEqual([5, 15]);
  index.editDocument(uri, insert(at(0), '\n'), true);
  expect([await index.lineOf(early), await index.lineOf(late)]).toEqual([16, 16]);
  index.closeDocument(uri);
  expect(await index.lineOf(early)).toBe(5);
});

test('a line that is kept is found again after any insertions and removals', () => {
  const holds = (fates) => {
    const before = fates.map((_, nth) => `line ${nth}`);
    const after = before.flatMap((line, nth) => ({ kept: [line], removed: [], pushed: ['', 'new', line] })[fates[nth]]);
    const map = lineMap(before.join('\r\n'), after.join('\n'));
    for (const [nth, line] of before.entries()) {
      if (after.includes(line)) expect(map(nth)).toBe(after.indexOf(line));
      else expect(map(nth)).toSatisfy((now) => now >= 0 && now < Math.max(1, after.length));
    }
  };
  const fates = fc.array(fc.constantFrom('kept', 'removed', 'pushed'), { minLength: 1, size: 'medium' });
  fc.assert(fc.property(fates, holds), { seed: 1 });
});

test('once a document is closed, its saved file stands in', async () => {
  const files = notes();
  const index = await indexed(files);
  const path = 'baking/note-1.md';
  const focus = focusOn(index, { name: path, text: files[path], file: { root: 0, path } });
  const whileOpen = await index.relatedPassages(focus, 5);
  index.closeDocument(focus.uri);
  expect(whileOpen).toHaveLength(5);
  expect(await index.relatedPassages(focus, 5)).toEqual(whileOpen);
});

test('a read that fails is tried again', async () => {
  const index = await indexed({ 'log.md': LOG.text });
  const [here, away] = ['log.md', 'away'].map((name) => join(index.folder, name));
  renameSync(here, away);
  expect((await index.concordance('sextant', 1))[0].excerpt).toBe('');
  renameSync(away, here);
  expect((await index.concordance('sextant', 1))[0].excerpt).toContain('A sextant.');
});
