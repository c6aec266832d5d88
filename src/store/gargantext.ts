import type { TermLists } from '../corpus/term-lists';
import { MalformedRow, readRows } from '../text/rows';

const FORM_SEPARATOR = '|&|';

/** Reads GarganText's term list: `status`, `label` and `forms` columns. Throws a `MalformedRow` that names the line. */
export function importGarganText(text: string): Pick<TermLists, 'stop' | 'groups' | 'phrases'> {
  const rows = readRows(text);
  const start = rows.findIndex(({ cells }) =>
    ['status', 'label'].every((name) => cells.some((cell) => cell.toLowerCase() === name)),
  );
  if (start < 0) throw new MalformedRow('line 1: expected the columns status, label and forms');
  const header = rows[start].cells.map((cell) => cell.toLowerCase());
  const lists = { stop: [] as string[], groups: [] as string[][], phrases: [] as string[] };
  for (const { cells, line } of rows.slice(start + 1)) {
    const [written, label, forms] = ['status', 'label', 'forms'].map((name) => cells[header.indexOf(name)] ?? '');
    const status = written.toLowerCase();
    if (!['map', 'candidate', 'stop'].includes(status))
      throw new MalformedRow(`line ${line + 1}: the status “${written}” is not map, candidate or stop`);
    if (!label) throw new MalformedRow(`line ${line + 1}: the label is empty`);
    const terms = [...new Set([label, ...forms.split(FORM_SEPARATOR).map((form) => form.trim())].filter(Boolean))];
    if (status === 'stop') lists.stop.push(...terms);
    else if (terms.length > 1) lists.groups.push(terms);
    else if (/\s/.test(label)) lists.phrases.push(label);
  }
  return lists;
}
