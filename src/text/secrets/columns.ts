// Secrets that show by the heading of their column, in a table that stands in a note.
import type { Range } from '../page';
import { matchAt } from '../patterns';
import { heldBy } from './names';
import { looksSecret, mayBePassword } from './values';

const LONGEST_ROW = 2000;
/** The cell that a cue is in, and the separator before or after it. A comma with a space is one of a sentence. */
const HEADING = /(?<=(?:^|\n|([|\t]|[,;](?! )))([^|\t,;\n]{0,30}))([^|\t,;\n]{0,30})(?:([|\t]|[,;](?! ))|\n)/y;
const VALUE = /^([\s"`*]*)(.*[^\s"`*])/;

/** If the cue stands in a table's heading, adds the secrets below it and returns where the table ends. */
export function findColumn(text: string, at: number, found: Range[]): number | undefined {
  const [, before, head, tail, after] = matchAt(HEADING, text, at) ?? [];
  const separator = before ?? after;
  const holds = separator && heldBy(head + tail);
  if (!holds || holds === 'key' || (head + tail).trim().split(' ').length > 3 || /[:=(]/.test(head + tail))
    return undefined;
  const lead = text.slice(Math.max(0, at - LONGEST_ROW), at);
  const start = at - lead.length + lead.lastIndexOf('\n') + 1;
  const column = text.slice(start, at).split(separator).length - 1;
  const row = /\n([^\n]{1,2000})/y;
  let end = at + text.slice(at, at + LONGEST_ROW).search(/\n|$/);
  const headings = text.slice(start, end).split(separator);
  if (separator !== '|' && !headings.every((heading) => /^"?\p{L}[\p{L} _/-]{0,30}"?$/u.test(heading.trim())))
    return undefined;
  for (let match, nth = 0; (match = matchAt(row, text, end)); end += match[0].length, nth++) {
    const cells = match[1].split(separator);
    // With bars, a row of hyphens tells a heading from any other row.
    if (cells.length <= Math.max(1, column) || (separator === '|' && nth === 0 && !/^[\s|:=+-]+$/.test(match[1])))
      break;
    const [, padding, value] = VALUE.exec(cells[column].slice(0, 200)) ?? [];
    if (!value || !(looksSecret(value) || (holds === 'password' && mayBePassword(value)))) continue;
    const from =
      end + 1 + cells.slice(0, column).reduce((length, cell) => length + cell.length + 1, 0) + padding.length;
    found.push([from, from + value.length]);
  }
  return end;
}
