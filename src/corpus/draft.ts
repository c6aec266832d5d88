import { inSlices, type Steps } from '../math/steps';
import type { Stream } from '../text/stream';
import { EchoFinder } from './echoes';
import { MOST_ARTICLES, slotOf } from './entries';
import { foldKeys } from './folding';
import { Layout, type Articles } from './layout';
import type { Lexicon } from './lexicon';
import { findPhrases, type PhraseUses } from './phrases';
import { keyRules, listedWords, type TermLists } from './term-lists';

const FILES_PER_STEP = 200;

/** Streams laid out as articles and with their phrases found, but with keys where the terms will be. */
export interface Draft {
  /** Without the learned phrases. */
  entries: Int32Array;
  articleStarts: Int32Array;
  phrases: PhraseUses[];
  articles: Articles;
  documentCount: number;
  /** The size of each key's two slots. */
  keySlots: Int32Array;
  /** The key of the term that each key counts as. */
  canonical: Int32Array;
  /** The user's own spellings, by key. */
  labels: Map<number, string>;
}

export interface DraftInput {
  lexicon: Lexicon;
  lists: TermLists;
  streams: readonly Stream[];
  /** Uses of each word in these streams. */
  wordCounts: Int32Array;
  /** For streams that are a part of a workspace: the key of the term that a key counts as in the whole, or -1. */
  keyInWhole?: (key: number) => number;
}

export function* draftCorpus({ lexicon, lists, streams, wordCounts, keyInWhole }: DraftInput): Steps<Draft> {
  const listed = listedWords(lexicon, lists);
  const folded = foldKeys(lexicon, wordCounts);
  const rules = keyRules(lexicon, lists, listed, folded);
  const canonical = new Int32Array(lexicon.keys.size);
  for (let key = 0; key < canonical.length; key++) {
    const base = key < folded.length ? folded[key] : key;
    canonical[key] = rules.groups.size > 0 ? (rules.groups.get(base) ?? base) : base;
  }

  for (let word = 0; keyInWhole && word < wordCounts.length; word++) {
    const key = wordCounts[word] > 0 ? lexicon.key(word) : -1;
    if (key >= 0)
      canonical[key] = [keyInWhole(key), keyInWhole(canonical[key]), canonical[key]].find((each) => each >= 0)!;
  }

  const layout = new Layout({ lexicon, wordCounts, canonical, folded, rules });
  const echoes = new EchoFinder(streams);
  yield* inSlices(streams.length, FILES_PER_STEP, (from, to) => {
    for (let file = from; file < to; file++) layout.add(file, streams[file], echoes.find(streams[file]));
  });
  echoes.release();
  const { articles, documentCount } = layout.finish();
  if (articles.file.length > MOST_ARTICLES) {
    throw new Error(
      `The workspace has over ${MOST_ARTICLES.toLocaleString('en')} passages or table rows. Exclude some files.`,
    );
  }

  const entries = layout.entries.view();
  const counts = countSlots(entries, canonical.length);
  const isListed = (key: number): boolean => rules.labels.has(key);
  const phrases = yield* findPhrases({
    lexicon,
    entries,
    counts,
    isListed,
    isKnown: keyInWhole && ((key) => keyInWhole(key) >= 0),
  });
  const keySlots = new Int32Array(2 * lexicon.keys.size);
  keySlots.set(counts);
  for (const { keys } of phrases) for (const key of keys) keySlots[2 * key]++;
  const articleStarts = layout.starts.view();
  return { entries, articleStarts, phrases, articles, documentCount, keySlots, canonical, labels: rules.labels };
}

function countSlots(entries: Int32Array, keyCount: number): Int32Array {
  const counts = new Int32Array(2 * keyCount);
  for (let at = 0; at < entries.length; at++) counts[slotOf(entries[at])]++;
  return counts;
}
