import { inSlices, type Steps } from '../math/steps';
import type { Stream } from '../text/stream';
import { DuplicateFinder } from './duplicates';
import { MAX_PASSAGES, slotOf } from './tokens';
import { lemmatise } from './lemmatiser';
import { Segmenter, type Passages } from './segmenter';
import type { Lexicon } from './lexicon';
import { findPhrases, type PhraseUses } from './phrases';
import { normalFormRules, listedForms, type TermLists } from './term-lists';

const FILES_PER_STEP = 200;

/** Streams laid out as passages and with their phrases found, but with normal forms where the terms will be. */
export interface Unnumbered {
  /** Without the learned phrases. */
  tokens: Int32Array;
  passageStarts: Int32Array;
  phrases: PhraseUses[];
  passages: Passages;
  documentCount: number;
  /** The size of each normal form's two slots. */
  normalFormSlots: Int32Array;
  /** The normal form of the term that each normal form counts as. */
  canonical: Int32Array;
  /** The user's own spellings, by normal form. */
  labels: Map<number, string>;
}

export interface UnnumberedInput {
  lexicon: Lexicon;
  lists: TermLists;
  streams: readonly Stream[];
  /** Uses of each word in these streams. */
  formCounts: Int32Array;
  /** For streams that are a part of a workspace: the normal form of the term that a normal form counts as in the whole, or -1. */
  normalFormInWhole?: (normalForm: number) => number;
}

export function* unnumberedCorpus({
  lexicon,
  lists,
  streams,
  formCounts,
  normalFormInWhole,
}: UnnumberedInput): Steps<Unnumbered> {
  const listed = listedForms(lexicon, lists);
  const lemmaTable = lemmatise(lexicon, formCounts);
  const rules = normalFormRules(lexicon, lists, listed, lemmaTable);
  const canonical = new Int32Array(lexicon.normalForms.size);
  for (let normalForm = 0; normalForm < canonical.length; normalForm++) {
    const base = normalForm < lemmaTable.length ? lemmaTable[normalForm] : normalForm;
    canonical[normalForm] = rules.groups.size > 0 ? (rules.groups.get(base) ?? base) : base;
  }

  for (let form = 0; normalFormInWhole && form < formCounts.length; form++) {
    const normalForm = formCounts[form] > 0 ? lexicon.normalForm(form) : -1;
    if (normalForm >= 0)
      canonical[normalForm] = [
        normalFormInWhole(normalForm),
        normalFormInWhole(canonical[normalForm]),
        canonical[normalForm],
      ].find((each) => each >= 0)!;
  }

  const segmenter = new Segmenter({ lexicon, formCounts, canonical, lemmaTable, rules });
  const duplicates = new DuplicateFinder(streams);
  yield* inSlices(streams.length, FILES_PER_STEP, (from, to) => {
    for (let file = from; file < to; file++) segmenter.add(file, streams[file], duplicates.find(streams[file]));
  });
  duplicates.release();
  const { passages, documentCount } = segmenter.finish();
  if (passages.file.length > MAX_PASSAGES) {
    throw new Error(
      `The workspace has over ${MAX_PASSAGES.toLocaleString('en')} passages or table rows. Exclude some files.`,
    );
  }

  const tokens = segmenter.tokens.view();
  const counts = countSlots(tokens, canonical.length);
  const isListed = (normalForm: number): boolean => rules.labels.has(normalForm);
  const phrases = yield* findPhrases({
    lexicon,
    tokens,
    counts,
    isListed,
    isKnown: normalFormInWhole && ((normalForm) => normalFormInWhole(normalForm) >= 0),
  });
  const normalFormSlots = new Int32Array(2 * lexicon.normalForms.size);
  normalFormSlots.set(counts);
  for (const { normalForms } of phrases) for (const normalForm of normalForms) normalFormSlots[2 * normalForm]++;
  const passageStarts = segmenter.starts.view();
  return { tokens, passageStarts, phrases, passages, documentCount, normalFormSlots, canonical, labels: rules.labels };
}

function countSlots(tokens: Int32Array, normalFormCount: number): Int32Array {
  const counts = new Int32Array(2 * normalFormCount);
  for (let at = 0; at < tokens.length; at++) counts[slotOf(tokens[at])]++;
  return counts;
}
