import { program } from 'commander';
import type { Passage } from '../protocol/answers';
import { matchesOf } from '../protocol/wording';

export const NOTHING_FOUND = 1;
export const BAD_INPUT = 2;

/** Text from files must not be able to drive the terminal. */
export const plain = (text: string): string => text.replace(/(?![\n\t])\p{Cc}/gu, '\ufffd');

export const decimal = (score: number | null): string => score?.toFixed(3) ?? 'unknown';

/** Chinese and Japanese characters take two columns of a terminal. */
const widthOf = (text: string): number =>
  text.normalize().length + (text.match(/[\u2e80-\ud7ff\uff00-\uff60]/g)?.length ?? 0);

export function table(rows: string[][], indent = ''): string[] {
  const widths = rows.reduce(
    (most, row) => row.map((cell, column) => Math.max(most[column] ?? 0, widthOf(cell))),
    [] as number[],
  );
  return rows.map((row) =>
    (indent + row.map((cell, column) => cell + ' '.repeat(widths[column] - widthOf(cell))).join('  ')).trimEnd(),
  );
}

export const passageLines = (passages: Passage[]): string[] =>
  passages.flatMap(({ path, line, title, excerpt, matched }) => [
    `${path}:${line}  ${title}${matched?.length ? `  (${matchesOf(matched)})` : ''}`,
    ...(excerpt ? [`    ${excerpt}`] : []),
  ]);

/** Prints an answer as JSON or, by default, as these lines. */
export function answer(json: unknown, lines: () => string[], isSuccess = true): void {
  const text = program.opts().json
    ? JSON.stringify(json, (key, value: unknown) => (key === 'root' ? undefined : value), 2)
    : plain(lines().join('\n'));
  if (text) process.stdout.write(`${text}\n`);
  if (!isSuccess) process.exitCode = NOTHING_FOUND;
}
