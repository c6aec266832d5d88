import fc from 'fast-check';
import { expect, test } from 'vitest';
import { StringTable } from '../../../src/text/string-table';

test('a saved table finds the strings that were kept, and takes the others as new', () => {
  const entry = fc.tuple(fc.string({ minLength: 1, maxLength: 4 }), fc.boolean());
  const holds = (entries) => {
    const table = new StringTable();
    for (const [text] of entries) table.intern(text);
    const saved = StringTable.restore(table.save(Uint8Array.from(entries, ([, isKept]) => isKept)));
    expect(entries.map(([text]) => saved.find(text))).toEqual(entries.map(([, isKept], id) => (isKept ? id : -1)));
    expect(entries.map(([text]) => table.find(text))).toEqual([...entries.keys()]);
    expect(entries.map(([text]) => saved.text(saved.intern(text)))).toEqual(entries.map(([text]) => text));
  };
  fc.assert(fc.property(fc.uniqueArray(entry, { selector: ([text]) => text, maxLength: 130, size: 'max' }), holds), {
    seed: 1,
  });
});
