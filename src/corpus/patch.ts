import { IntList } from '../math/int-list';
import type { Steps } from '../math/steps';
import type { Stream } from '../text/stream';
import { termOfKey, type Corpus } from './corpus';
import { draftCorpus } from './draft';
import { ECHO, entriesOf, termOf } from './entries';
import { countWords } from './folding';
import type { Articles } from './layout';
import type { Lexicon } from './lexicon';
import { extendNumbering } from './numbering';
import { indexEntries } from './postings';
import { splice } from './splice';
import { spreadOf, SQUARE_STEP, type Spread } from './spread';
import type { TermLists } from './term-lists';

export interface Patch {
  /** The new number of each of the corpus's files, or -1 for one that changed or went. */
  keptFiles: Int32Array;
  removed: Stream[];
  added: { file: number; stream: Stream }[];
}

/**
 * Swaps a few files' articles in a large corpus, several times faster than building it again. It keeps the corpus's
 * phrases and its order of terms, and does not see lines that repeat other files', so it only stands in until the next
 * full build.
 */
export function* patchCorpus(base: Corpus, lexicon: Lexicon, lists: TermLists, patch: Patch): Steps<Corpus> {
  const streams = patch.added.map(({ stream }) => stream);
  const [gained, lost] = [countWords(lexicon, streams), countWords(lexicon, patch.removed)];
  const wordCounts = {
    all: net(base.wordCounts.all, gained.all, lost.all),
    alone: net(base.wordCounts.alone, gained.alone, lost.alone),
  };
  const keyInWhole = (key: number): number => (termOfKey(base, key) < 0 ? -1 : base.keyOfTerm[termOfKey(base, key)]);
  const draft = yield* draftCorpus({ lexicon, lists, streams, wordCounts: gained.all, keyInWhole });
  const { moved, ...numbering } = extendNumbering(base, draft);
  const extra = yield* indexEntries(draft, numbering);

  const { kept, dropped } = splitArticles(base.articles.file, patch.keptFiles);
  const occurrences = splice(base, { kept, dropped, moved }, extra);
  const articles = joinArticles(base, kept, draft.articles, patch);
  const spread = spreadOf(extra, draft.articles.document);
  addSpread(spread, base, moved);
  for (const article of dropped) removeSquares(spread.squares, entriesOf(base, article), moved);
  const documentCount = base.documentCount + draft.documentCount;
  return {
    ...base,
    ...numbering,
    ...occurrences,
    ...spread,
    articles,
    documentCount,
    wordCounts,
  };
}

function net(before: Int32Array, gained: Int32Array, lost: Int32Array): Int32Array {
  const counts = new Int32Array(gained.length);
  counts.set(before);
  for (let word = 0; word < counts.length; word++) counts[word] += gained[word] - lost[word];
  return counts;
}

function splitArticles(fileOf: Int32Array, keptFiles: Int32Array): { kept: Int32Array; dropped: Int32Array } {
  const [kept, dropped] = [new IntList(fileOf.length), new IntList()];
  for (let article = 0; article < fileOf.length; article++)
    (keptFiles[fileOf[article]] >= 0 ? kept : dropped).push(article);
  return { kept: kept.view(), dropped: dropped.view() };
}

function pick(values: Int32Array, places: Int32Array, more: Int32Array): Int32Array {
  const picked = new Int32Array(places.length + more.length);
  for (let at = 0; at < places.length; at++) picked[at] = values[places[at]];
  picked.set(more, places.length);
  return picked;
}

function joinArticles(
  { articles, documentCount }: Corpus,
  kept: Int32Array,
  extra: Articles,
  { keptFiles, added }: Patch,
): Articles {
  return {
    file: pick(
      keptFiles,
      pick(articles.file, kept, new Int32Array(0)),
      extra.file.map((nth) => added[nth].file),
    ),
    document: pick(
      articles.document,
      kept,
      extra.document.map((document) => documentCount + document),
    ),
    firstToken: pick(articles.firstToken, kept, extra.firstToken),
    firstLine: pick(articles.firstLine, kept, extra.firstLine),
    lastLine: pick(articles.lastLine, kept, extra.lastLine),
  };
}

function addSpread({ inArticles, inDocuments, squares }: Spread, base: Spread, moved: Int32Array): void {
  for (let old = 0; old < base.squares.length; old++) {
    const term = moved[old];
    squares[term] += base.squares[old];
    // These two only weigh evidence, so near enough will do.
    inArticles[term] = Math.max(inArticles[term], base.inArticles[old]);
    inDocuments[term] = Math.max(inDocuments[term], base.inDocuments[old]);
  }
}

function removeSquares(squares: Float64Array, entries: Int32Array, moved: Int32Array): void {
  const uses = new Map<number, number>();
  for (const entry of entries.filter((each) => !(each & ECHO))) {
    const term = moved[termOf(entry)];
    const before = uses.get(term) ?? 0;
    squares[term] = Math.max(0, squares[term] - SQUARE_STEP[before]);
    uses.set(term, before + 1);
  }
}
