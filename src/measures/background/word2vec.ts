import { Cosines, emptyVectors, quantise } from '../../math/cosines';
import { wholePanels } from '../../math/dense';
import type { Steps } from '../../math/steps';
import { hashLines } from '../../text/string-table';
import { normalFormOf } from '../../text/word';
import type { Facts, Table } from './table';

const MAX_WIDTH = 4096;
const LINES_PER_STEP = 100;
/** A file with fewer words is taken to be a pick from so many, and not the language's very commonest. */
const TYPICAL_SIZE = 10_000;
/** So few words have no mean to speak of. */
const MIN_TO_CENTRE = 100;

/**
 * The format has no counts, but its words stand commonest first, so Zipf's law gives them. They tell nothing of
 * vagueness: the commonest words of a workspace's export are its main terms.
 */
function factsAt(rank: number): Facts {
  const zipf = 8.2 - 1.15 * Math.log10(rank + 3);
  const common = 1 / (1 + 10 ** (5 - zipf));
  return { zipf, weight: 1 - 0.4 * common, vagueness: 0.05, noun: 0.7 };
}

/** Most files share one large direction among all words, which would make every pair look related. */
function centre(vectors: Float32Array[]): void {
  const mean = new Float64Array(vectors[0].length);
  for (const vector of vectors) for (let k = 0; k < mean.length; k++) mean[k] += vector[k] / vectors.length;
  for (const vector of vectors) for (let k = 0; k < mean.length; k++) vector[k] -= mean[k];
}

/**
 * Reads word2vec's text format: a line for each word with its numbers, after an optional line with the two sizes. A
 * mistake is named by its line, but never quoted, as the file may be anything.
 */
export function* readWord2vec(text: string): Steps<Table> {
  const rows = new Map<string, number>();
  const vectors: Float32Array[] = [];
  let width = 0;
  for (const [nth, line] of text.split('\n').entries()) {
    if (nth % LINES_PER_STEP === 0) yield;
    // A word may hold other white space, such as a no-break space.
    const [word, ...cells] = line
      .replace(/^[ \t]+/, '')
      .trimEnd()
      .split(/[ \t]+/, MAX_WIDTH + 2);
    if (word === '') continue;
    const isHeader = width === 0 && cells.length === 1 && /^\d+ \d+$/.test(`${word} ${cells[0]}`);
    width ||= isHeader ? Number(cells[0]) : cells.length;
    if (width < 2 || width > MAX_WIDTH)
      throw new Error(`line ${nth + 1} is neither a word with 2 to ${MAX_WIDTH} numbers nor the sizes of such a table`);
    if (isHeader) continue;
    const vector = new Float32Array(width);
    let square = 0;
    for (let k = 0; k < width; k++) square += (vector[k] = Number(cells[k])) ** 2;
    if (cells.length !== width || !Number.isFinite(square))
      throw new Error(`line ${nth + 1} is not a word followed by ${width} numbers`);
    const normalForm = normalFormOf(word);
    if (square === 0 || rows.has(normalForm)) continue;
    for (let k = 0, length = Math.sqrt(square); k < width; k++) vector[k] /= length;
    // An export writes a phrase with underscores.
    for (const name of [normalForm, normalForm.replaceAll('_', ' ')])
      if (!rows.has(name)) rows.set(name, vectors.length);
    vectors.push(vector);
  }
  if (vectors.length === 0) throw new Error('it holds no vectors');
  if (vectors.length >= MIN_TO_CENTRE) centre(vectors);

  const padded = new Float64Array(wholePanels(width));
  const stored = emptyVectors(vectors.length, padded.length);
  for (const [row, vector] of vectors.entries()) {
    if (row % (10 * LINES_PER_STEP) === 0) yield;
    padded.set(vector);
    quantise(row, padded, stored);
  }
  const rowOfWord = [...rows.values()];
  return {
    hashes: hashLines([...rows.keys()].join('\n'), rows.size),
    rowOf: (word) => rowOfWord[word],
    cosines: new Cosines(stored, new Float64Array(padded.length).fill(1), width),
    facts: (row) => factsAt((row + 1) * Math.max(1, TYPICAL_SIZE / vectors.length)),
    // Random directions have cosines with a deviation of 1 / sqrt(width).
    noise: Math.min(0.5, 3 * Math.max(0, width ** -0.5 - 256 ** -0.5)),
  };
}
