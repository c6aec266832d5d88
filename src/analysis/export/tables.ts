import Papa from 'papaparse';
import { coalsSvdVectors, RANK } from '../../measures/coals-svd';
import type { Related } from '../../protocol/answers';
import type { Snapshot } from '../snapshot';

export const rounded = (score: number): number => Number(score.toFixed(6));

/** A text cell that a spreadsheet would run as a formula gets a leading apostrophe. */
export const toCsv = (rows: (string | number)[][]): string =>
  `${Papa.unparse(rows, { escapeFormulae: true, newline: '\n' })}\n`;

export const neighboursCsv = (answers: Related[]): string =>
  toCsv([
    ['term', 'related', 'rank', 'score'],
    ...answers.flatMap(({ label, related }) =>
      related.map(({ term, score }, rank) => [label, term, rank + 1, rounded(score)]),
    ),
  ]);

export const matrixCsv = (terms: string[], rows: number[][]): string =>
  toCsv([['', ...terms], ...rows.map((row, nth) => [terms[nth], ...row.map(rounded)])]);

/** Word2vec's text format, a batch of lines at a time. Its fields are split at spaces, so phrases take underscores. */
export function* vectorLines({ embedding, corpus, vocabulary }: Snapshot): Generator<string> {
  const cosines = coalsSvdVectors(embedding!);
  const rank = Math.min(RANK, embedding!.singularValues.length);
  const terms = new Map<string, number>();
  for (let term = 0; term < corpus.termCount; term++) {
    const name = vocabulary.label(term).replace(/\s/g, '_');
    if (!terms.has(name)) terms.set(name, term);
  }
  let text = `${terms.size} ${rank}\n`;
  const decimals = Array.from({ length: 20_001 }, (_, at) => ` ${(at - 10_000) / 10_000}`);
  for (const [name, term] of terms) {
    const cells = Array.from(
      cosines.vector(term).subarray(0, rank),
      (value) => decimals[Math.round(10_000 * value) + 10_000],
    );
    text += `${name}${cells.join('')}\n`;
    if (text.length < 500_000) continue;
    yield text;
    text = '';
  }
  yield text;
}
