import { articleOf, type Occurrences } from './entries';

/** `1 + ln v` for every count v that an article can hold. */
export const TF = Float64Array.from({ length: 1024 }, (_, count) => (count === 0 ? 0 : 1 + Math.log(count)));
/** What the next use in an article adds to the square of that. */
export const SQUARE_STEP = TF.map((weight, count) => TF[count + 1] ** 2 - weight ** 2);

/** How each term is spread over the workspace. */
export interface Spread {
  inArticles: Int32Array;
  inDocuments: Int32Array;
  /** The sum of `TF` squared over its articles, which is what ESA scales by. */
  squares: Float64Array;
}

export function spreadOf({ postings, slotStarts }: Occurrences, documentOf: Int32Array): Spread {
  const size = slotStarts.length >> 1;
  const spread = {
    inArticles: new Int32Array(size),
    inDocuments: new Int32Array(size),
    squares: new Float64Array(size),
  };
  for (let term = 0; term < size; term++) {
    if (slotStarts[2 * term + 1] > slotStarts[2 * term]) addTerm(spread, term, postings, slotStarts, documentOf);
  }
  return spread;
}

function addTerm(
  spread: Spread,
  term: number,
  postings: Int32Array,
  slotStarts: Int32Array,
  documentOf: Int32Array,
): void {
  let lastArticle = -1;
  let lastDocument = -1;
  let articles = 0;
  let documents = 0;
  let uses = 0;
  let square = 0;
  for (let at = slotStarts[2 * term], end = slotStarts[2 * term + 1]; at < end; at++) {
    const article = articleOf(postings[at]);
    const document = documentOf[article];
    // Both only rise, so the sign bit of the difference tells a change without a branch.
    const isNew = (lastArticle - article) >> 31;
    articles -= isNew;
    documents += (lastDocument - document) >>> 31;
    uses &= ~isNew;
    square += SQUARE_STEP[uses++];
    lastArticle = article;
    lastDocument = document;
  }
  spread.inArticles[term] = articles;
  spread.inDocuments[term] = documents;
  spread.squares[term] = square;
}
