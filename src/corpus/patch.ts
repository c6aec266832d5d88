import { sharedInts, startsOf } from '../math/arrays';
import { IntList } from '../math/int-list';
import type { Steps } from '../math/steps';
import type { Stream } from '../text/stream';
import { termOfKey, type Corpus } from './corpus';
import { draftCorpus, type Draft } from './draft';
import {
  ARTICLE_SHIFT,
  articleCountOf,
  articleOf,
  countOf,
  FLAG_MASK,
  OFFSET_MASK,
  slotOf,
  TERM_SHIFT,
  termOf,
} from './entries';
import type { Occurrences } from './entries';
import { countWords } from './folding';
import type { Articles } from './layout';
import type { Lexicon } from './lexicon';
import { addInflections, leastCount, type Numbering } from './numbering';
import { indexEntries, spreadOf } from './postings';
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

  const kept = keptArticles(base.articles.file, patch.keptFiles);
  const occurrences = join(base, kept, moved, extra);
  const joined = (field: keyof Articles, renumber = (value: number) => value): Int32Array => {
    const values = new Int32Array(kept.length + draft.articles[field].length);
    const source = base.articles[field];
    for (let at = 0; at < kept.length; at++) values[at] = source[kept[at]];
    values.set(draft.articles[field].map(renumber), kept.length);
    return values;
  };
  const articles = {
    file: joined('file', (nth) => patch.added[nth].file),
    document: joined('document', (document) => base.documentCount + document),
    firstToken: joined('firstToken'),
    firstLine: joined('firstLine'),
    lastLine: joined('lastLine'),
  };
  for (let at = 0; at < kept.length; at++) articles.file[at] = patch.keptFiles[articles.file[at]];
  // These only weigh evidence, so near enough will do.
  const spread = spreadOf(extra, draft.articles.document);
  keepLarger(spread.inArticles, base.inArticles, moved);
  keepLarger(spread.inDocuments, base.inDocuments, moved);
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

function keptArticles(fileOf: Int32Array, keptFiles: Int32Array): Int32Array {
  const kept = new IntList(fileOf.length);
  for (let article = 0; article < fileOf.length; article++) if (keptFiles[fileOf[article]] >= 0) kept.push(article);
  return kept.view();
}

function keepLarger(values: Int32Array, before: Int32Array, moved: Int32Array): void {
  for (let term = 0; term < before.length; term++) values[moved[term]] = Math.max(values[moved[term]], before[term]);
}

/** Gives new terms ids, and moves those that are now common enough to be measured to just below `termCount`. */
function extendNumbering(base: Corpus, { keySlots, canonical }: Draft): Numbering & { moved: Int32Array } {
  const terms = new Int32Array(keySlots.length >> 1).fill(-1);
  terms.set(base.termOfKey);
  const newKeys: number[] = [];
  const touched: number[] = [];
  for (let key = 0; key < terms.length; key++) {
    if (keySlots[2 * key] + keySlots[2 * key + 1] === 0) continue;
    touched.push(key);
    if (terms[key] < 0) terms[key] = base.keyOfTerm.length + newKeys.push(key) - 1;
  }
  const keyOfTerm = new Int32Array(base.keyOfTerm.length + newKeys.length);
  keyOfTerm.set(base.keyOfTerm);
  keyOfTerm.set(newKeys, base.keyOfTerm.length);

  const moved = keyOfTerm.map((_, term) => term);
  const before = (term: number): number => (term < base.keyOfTerm.length ? countOf(base, term) : 0);
  const promoted = touched.filter(
    (key) => terms[key] >= base.termCount && before(terms[key]) + keySlots[2 * key] >= leastCount(base.entries.length),
  );
  let { termCount } = base;
  for (const term of new Set(Int32Array.from(promoted, (key) => terms[key]).sort())) {
    const displaced = terms[keyOfTerm[termCount]];
    [moved[term], moved[displaced]] = [termCount, term];
    [keyOfTerm[term], keyOfTerm[termCount]] = [keyOfTerm[termCount], keyOfTerm[term]];
    termCount++;
  }
  for (let key = 0; key < terms.length; key++) if (terms[key] >= base.termCount) terms[key] = moved[terms[key]];
  addInflections(terms, canonical);
  const slotSizes = new Int32Array(2 * keyOfTerm.length);
  for (const key of touched) for (const echo of [0, 1]) slotSizes[2 * terms[key] + echo] += keySlots[2 * key + echo];
  return { keyOfTerm, termOfKey: terms, slotSizes, termCount, moved };
}

/** The kept articles of `base`, with its terms `moved`, followed by those of `extra`. */
function join(base: Occurrences, kept: Int32Array, moved: Int32Array, extra: Occurrences): Occurrences {
  const lengths = new Int32Array(kept.length + articleCountOf(extra));
  const articleReach = new Uint8Array(lengths.length);
  const newArticle = new Int32Array(articleCountOf(base)).fill(-1);
  for (let at = 0; at < lengths.length; at++) {
    const from = at < kept.length ? base : extra;
    const article = at < kept.length ? kept[at] : at - kept.length;
    lengths[at] = from.articleStarts[article + 1] - from.articleStarts[article];
    articleReach[at] = from.articleReach[article];
    if (from === base) newArticle[article] = at;
  }
  const articleStarts = startsOf(lengths);
  const entries = sharedInts(articleStarts[lengths.length]);
  const slotSizes = joinedSlotSizes(base.slotStarts, extra.slotStarts, moved);
  copyEntries(base, newArticle, moved, entries, slotSizes);
  entries.set(extra.entries, articleStarts[kept.length]);

  const slotStarts = startsOf(slotSizes);
  const postings = sharedInts(entries.length);
  copyPostings(base, newArticle, moved, postings, slotStarts);
  appendPostings(extra, kept.length, postings, slotStarts);
  return { termCount: extra.termCount, entries, articleStarts, articleReach, postings, slotStarts };
}

const movedSlot = (moved: Int32Array, slot: number): number => 2 * moved[slot >> 1] + (slot & 1);

function joinedSlotSizes(baseStarts: Int32Array, extraStarts: Int32Array, moved: Int32Array): Int32Array {
  const sizes = new Int32Array(extraStarts.length - 1);
  for (let slot = 0; slot < sizes.length; slot++) sizes[slot] = extraStarts[slot + 1] - extraStarts[slot];
  for (let slot = 0; slot + 1 < baseStarts.length; slot++)
    sizes[movedSlot(moved, slot)] += baseStarts[slot + 1] - baseStarts[slot];
  return sizes;
}

/** Fills the end of each slot. */
function appendPostings(
  { postings, slotStarts }: Occurrences,
  firstArticle: number,
  into: Int32Array,
  intoStarts: Int32Array,
): void {
  for (let slot = 0; slot + 1 < slotStarts.length; slot++) {
    for (let at = slotStarts[slot + 1], to = intoStarts[slot + 1]; at > slotStarts[slot];)
      into[--to] = postings[--at] + (firstArticle << ARTICLE_SHIFT);
  }
}

/** Also takes the entries of dropped articles off `slotSizes`. */
function copyEntries(
  base: Occurrences,
  newArticle: Int32Array,
  moved: Int32Array,
  into: Int32Array,
  slotSizes: Int32Array,
): void {
  const { entries, articleStarts, termCount } = base;
  for (let article = 0, to = 0; article < newArticle.length; article++) {
    const isKept = newArticle[article] >= 0;
    for (let at = articleStarts[article], end = articleStarts[article + 1]; at < end; at++) {
      const entry = entries[at];
      if (!isKept) slotSizes[movedSlot(moved, slotOf(entry))]--;
      else into[to++] = termOf(entry) < termCount ? entry : (moved[termOf(entry)] << TERM_SHIFT) | (entry & FLAG_MASK);
    }
  }
}

function copyPostings(
  base: Occurrences,
  newArticle: Int32Array,
  moved: Int32Array,
  into: Int32Array,
  slotStarts: Int32Array,
): void {
  const { postings } = base;
  for (let slot = 0; slot + 1 < base.slotStarts.length; slot++) {
    for (
      let at = base.slotStarts[slot], end = base.slotStarts[slot + 1], to = slotStarts[movedSlot(moved, slot)];
      at < end;
      at++
    ) {
      const article = newArticle[articleOf(postings[at])];
      if (article >= 0) into[to++] = (article << ARTICLE_SHIFT) | (postings[at] & OFFSET_MASK);
    }
  }
}
