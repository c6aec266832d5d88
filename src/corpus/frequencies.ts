import { passageOf, type Occurrences } from './tokens';

/** `1 + ln v` for every count v that a passage can hold. */
export const TF = Float64Array.from({ length: 1024 }, (_, count) => (count === 0 ? 0 : 1 + Math.log(count)));
/** What the next use in a passage adds to the square of that. */
export const SQUARE_STEP = TF.map((weight, count) => TF[count + 1] ** 2 - weight ** 2);

/** What so many uses of a word count for in the vector of a text: their number to the power 3/4. */
export const dampened = (uses: number): number => Math.sqrt(uses * Math.sqrt(uses));

/** Inverse document frequency as BM25 smooths it, for a term that so many of all units hold. It is always above 0. */
export const idf = (units: number, holding: number): number => Math.log((units + 1) / (Math.min(units, holding) + 0.5));

/** How each term is spread over the workspace. */
export interface Frequencies {
  passageFrequency: Int32Array;
  documentFrequency: Int32Array;
  /** The sum of `TF` squared over its passages, which is what ESA scales by. */
  squaredNorms: Float64Array;
}

export function frequenciesOf({ postings, slotStarts }: Occurrences, documentOf: Int32Array): Frequencies {
  const size = slotStarts.length >> 1;
  const frequencies = {
    passageFrequency: new Int32Array(size),
    documentFrequency: new Int32Array(size),
    squaredNorms: new Float64Array(size),
  };
  for (let term = 0; term < size; term++) {
    if (slotStarts[2 * term + 1] > slotStarts[2 * term]) addTerm(frequencies, term, postings, slotStarts, documentOf);
  }
  return frequencies;
}

function addTerm(
  frequencies: Frequencies,
  term: number,
  postings: Int32Array,
  slotStarts: Int32Array,
  documentOf: Int32Array,
): void {
  let lastPassage = -1;
  let lastDocument = -1;
  let passages = 0;
  let documents = 0;
  let uses = 0;
  let square = 0;
  for (let at = slotStarts[2 * term], end = slotStarts[2 * term + 1]; at < end; at++) {
    const passage = passageOf(postings[at]);
    const document = documentOf[passage];
    // Both only rise, so the sign bit of the difference tells a change without a branch.
    const isNew = (lastPassage - passage) >> 31;
    passages -= isNew;
    documents += (lastDocument - document) >>> 31;
    uses &= ~isNew;
    square += SQUARE_STEP[uses++];
    lastPassage = passage;
    lastDocument = document;
  }
  frequencies.passageFrequency[term] = passages;
  frequencies.documentFrequency[term] = documents;
  frequencies.squaredNorms[term] = square;
}
