import { inSlices, type Steps } from '../math/steps';
import type { Stream } from '../text/stream';
import { DuplicateFinder } from './duplicates';
import { lemmatise } from './lemmatiser';
import type { Lexicon } from './lexicon';
import { listedForms } from './listed-forms';
import type { PhraseFinder, PhraseUses } from './phrase-runs';
import { Segmenter, type Passages, type TermRules } from './segmenter';
import { listRules } from './term-lists';
import type { TermLists } from '../protocol/term-lists';
import { MAX_PASSAGES, slotOf } from './tokens';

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
  canonical: TermRules['canonical'];
  /** The user's own spellings, by normal form. */
  labels: Map<number, string>;
}

/** What each normal form counts as, given the uses of each surface form and the user's lists. */
export function termRules(lexicon: Lexicon, lists: TermLists, formCounts: Int32Array): TermRules {
  const listed = listedForms(lexicon, lists, formCounts);
  const lemmas = lemmatise(lexicon, formCounts, [...listed.values()].flat(2));
  const rules = listRules(lexicon, lists, listed, lemmas);
  const canonical = new Int32Array(lexicon.normalForms.size);
  for (let own = 0; own < canonical.length; own++) {
    const lemma = own < lemmas.length ? lemmas[own] : own;
    canonical[own] = rules.groups.size > 0 ? (rules.groups.get(lemma) ?? lemma) : lemma;
  }
  return { lexicon, formCounts, canonical, lemmas, rules };
}

export function* unnumberedCorpus(
  streams: readonly Stream[],
  terms: TermRules,
  findPhrases: PhraseFinder,
): Steps<Unnumbered> {
  const { lexicon, canonical, rules } = terms;
  const segmenter = new Segmenter(terms);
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
  const phrases = yield* findPhrases({ lexicon, tokens, counts, isListed });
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
