import type { Page, Range } from '../page';
import { escapeRegExp } from '../patterns';
import { assignedTo, nameAt } from './assignments';
import { findColumn } from './columns';
import { cueFinder } from './cues';
import { FORM_CUES, formAt } from './forms';
import { NAME_CUES } from './names';
import { findTokens } from './tokens';
import { looksSecret } from './values';

/** Takes the place of each character of a secret. It is ASCII's "substitute", which is in no word. */
export const MASK = '\x1a';

const MAX_REPEATED = 100;

/** A new buffer for each file would set off garbage collections. */
const scratch = Buffer.allocUnsafeSlow(1 << 18);

const findCues = cueFinder([...new Set([...FORM_CUES, ...NAME_CUES])]);

/** One byte for each character, which is 1 inside these ranges. */
function coverage(length: number, ranges: Range[]): Uint8Array {
  const covered = new Uint8Array(length);
  for (const [from, to] of ranges) covered.fill(1, from, to);
  return covered;
}

/** A password that is named once is often used again further down, with no name beside it. */
function repeatsOf(text: string, named: Range[]): Range[] {
  const values = named.map((range) => text.slice(...range)).filter((value) => /^(?=.*\D).{6,200}$/.test(value));
  const distinct = [...new Set(values.filter(looksSecret))].slice(0, MAX_REPEATED).sort((a, b) => b.length - a.length);
  if (distinct.length === 0) return [];
  const pattern = new RegExp(`(?<!\\w)(?:${distinct.map(escapeRegExp).join('|')})(?!\\w)`, 'g');
  return Array.from(text.matchAll(pattern), ({ index, 0: value }) => [index, index + value.length]);
}

function findSecrets(text: string, expressions: Range[]): Range[] {
  let inExpression: Uint8Array | undefined;
  const isExpression = (at: number): boolean =>
    expressions.length > 0 && (inExpression ??= coverage(text.length, expressions))[at] === 1;
  const named: Range[] = [];
  let secretEnd = 0;
  let ends = { heading: 0, table: 0 };
  // Both searches skim bytes twice as fast as a string, and then check the text itself.
  const bytes =
    text.length > scratch.length ? Buffer.from(text, 'latin1') : scratch.subarray(0, scratch.write(text, 'latin1'));
  findCues(text, bytes, (at, cue) => {
    if (at < secretEnd) return;
    const name = NAME_CUES.includes(cue) ? nameAt(text, at, cue) : undefined;
    const inForm = formAt(text, at, cue);
    for (const range of inForm ? [inForm] : name ? assignedTo(text, name, isExpression) : []) {
      named.push(range);
      secretEnd = range[1];
    }
    // A table is read once for each heading in its first row, and not for the cues in its body.
    if (!name || name.holds === 'key' || (at >= ends.heading && at < ends.table) || isExpression(at)) return;
    ends = findColumn(text, at, named) ?? ends;
  });
  const found = [...named, ...repeatsOf(text, named)];
  findTokens(text, bytes, found);
  return found;
}

/**
 * Overwrites the secrets in a page, and drops the links that hold one. Every offset and line stays where it is.
 * `source` is the page's text before its format decoded anything in it.
 */
export function maskSecrets(page: Page, source = page.text): Page {
  const secrets = findSecrets(source, page.expressions);
  if (secrets.length === 0) return page;
  page.overwrite(
    secrets.map(([from, to]) => [
      from,
      source
        .slice(from, to)
        .split('\n')
        .map(({ length }) => MASK.repeat(length))
        .join('\n'),
    ]),
  );
  page.links = page.links.filter(({ at, target }) => !page.text.slice(at, at + target.length).includes(MASK));
  return page;
}
