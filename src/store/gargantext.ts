import type { TermLists } from '../protocol/term-lists';
import { addTo } from '../math/arrays';
import { MalformedRow, readRows } from '../text/rows';

const FORM_SEPARATOR = '|&|';
/** Older versions write `main` for a candidate. */
const STATUSES = ['map', 'candidate', 'main', 'stop'];

interface Entry {
  label: string;
  forms: string[];
  isStop: boolean;
}

/** The table has the columns `status`, `label` and `forms`. */
function tableEntries(text: string): Entry[] {
  const rows = readRows(text);
  const start = rows.findIndex(({ cells }) =>
    ['status', 'label'].every((name) => cells.some((cell) => cell.toLowerCase() === name)),
  );
  if (start < 0) throw new MalformedRow('line 1: expected the columns status, label and forms');
  const header = rows[start].cells.map((cell) => cell.toLowerCase());
  return rows.slice(start + 1).map(({ cells, line }) => {
    const [status, label, forms] = ['status', 'label', 'forms'].map((name) => cells[header.indexOf(name)] ?? '');
    if (!STATUSES.includes(status.toLowerCase()))
      throw new MalformedRow(`line ${line + 1}: the status “${status}” is not one of ${STATUSES.join(', ')}`);
    if (!label) throw new MalformedRow(`line ${line + 1}: the label is empty`);
    return { label, forms: forms.split(FORM_SEPARATOR), isStop: status.toLowerCase() === 'stop' };
  });
}

type Ngram = { list?: unknown; root?: unknown; parent?: unknown; children?: unknown } | null;

/**
 * The JSON export has a record for each term. A form may be among its label's children, or name it as its root, or
 * both.
 */
function jsonEntries(text: string): Entry[] {
  const data: unknown = (JSON.parse(text) as { NgramsTerms?: { data?: unknown } }).NgramsTerms?.data;
  if (typeof data !== 'object' || !data)
    throw new Error('expected a GarganText list, with its terms under NgramsTerms and data');
  const ngrams = new Map(Object.entries(data as Record<string, Ngram>));
  const parents = new Map<string, string>();
  for (const [term, ngram] of ngrams) {
    const parent = ngram?.root ?? ngram?.parent;
    if (typeof parent === 'string') parents.set(term, parent);
    for (const child of [ngram?.children].flat())
      if (typeof child === 'string' && !parents.has(child)) parents.set(child, term);
  }
  const groups = new Map<string, string[]>();
  for (const term of new Set([...ngrams.keys(), ...parents.keys()])) {
    const seen = new Set<string>();
    let label = term;
    for (; parents.has(label) && !seen.has(label) && seen.size < 20; label = parents.get(label)!) seen.add(label);
    addTo(groups, label, term);
  }
  return [...groups].map(([label, forms]) => ({ label, forms, isStop: ngrams.get(label)?.list === 'StopTerm' }));
}

/** Reads GarganText's term list, as a table or as JSON. Throws an error that names the cause. */
export function importGarganText(text: string): Pick<TermLists, 'stop' | 'groups' | 'phrases'> {
  const lists = { stop: [] as string[], groups: [] as string[][], phrases: [] as string[] };
  for (const { label, forms, isStop } of /^\s*\{/.test(text) ? jsonEntries(text) : tableEntries(text)) {
    const terms = [...new Set([label, ...forms].map((term) => term.trim()).filter(Boolean))];
    if (isStop) lists.stop.push(...terms);
    else if (terms.length > 1) lists.groups.push(terms);
    else if (/\s/.test(terms[0] ?? '')) lists.phrases.push(terms[0]);
  }
  return lists;
}
