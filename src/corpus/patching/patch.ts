import { IntList } from '../../math/int-list';
import type { Steps } from '../../math/steps';
import type { Stream } from '../../text/stream';
import { termOfNormalForm, type Corpus } from '../corpus';
import { termRules, unnumberedCorpus } from '../unnumbered';
import { DUPLICATE, tokensOf, termOf } from '../tokens';
import { countForms } from '../form-counts';
import { growRuns, joinedText, keep, type PhraseFinder } from '../phrase-runs';
import type { Passages, TermRules } from '../segmenter';
import type { Lexicon } from '../lexicon';
import { extendNumbering } from './numbering';
import { indexTokens } from '../postings';
import { splice } from './splice';
import { frequenciesOf, SQUARE_STEP, type Frequencies } from '../frequencies';
import type { TermLists } from '../../protocol/term-lists';

export interface Patch {
  /** The new number of each of the corpus's files, or -1 for one that changed or went. */
  keptFiles: Int32Array;
  removed: Stream[];
  added: { file: number; stream: Stream }[];
}

/**
 * Swaps a few files' passages in a large corpus, several times faster than building it again. It keeps the corpus's
 * phrases and its order of terms, and does not see lines that repeat other files', so it only stands in until the next
 * full build.
 */
export function* patchCorpus(base: Corpus, lexicon: Lexicon, lists: TermLists, patch: Patch): Steps<Corpus> {
  const streams = patch.added.map(({ stream }) => stream);
  const [gained, lost] = [countForms(lexicon, streams), countForms(lexicon, patch.removed)];
  const formCounts = {
    all: net(base.formCounts.all, gained.all, lost.all),
    alone: net(base.formCounts.alone, gained.alone, lost.alone),
  };
  const rules = termRules(lexicon, lists, gained.all);
  adoptTerms(base, rules);
  const unnumbered = yield* unnumberedCorpus(streams, rules, knownPhrases(base));
  const { moved, ...numbering } = extendNumbering(base, unnumbered);
  const extra = yield* indexTokens(unnumbered, numbering);

  const { kept, dropped } = splitPassages(base.passages.file, patch.keptFiles);
  const occurrences = splice(base, { kept, dropped, moved }, extra);
  const passages = joinPassages(base, kept, unnumbered.passages, patch);
  const frequencies = frequenciesOf(extra, unnumbered.passages.document);
  addFrequencies(frequencies, base, moved);
  for (const passage of dropped) removeFromNorms(frequencies.squaredNorms, tokensOf(base, passage), moved);
  const documentCount = base.documentCount + unnumbered.documentCount;
  return {
    ...base,
    ...numbering,
    ...occurrences,
    ...frequencies,
    passages,
    documentCount,
    formCounts,
  };
}

/** A few files cannot tell lemmas as the whole workspace does, so a word that the base knows counts as it does there. */
function adoptTerms(base: Corpus, { lexicon, formCounts, canonical }: TermRules): void {
  for (let form = 0; form < formCounts.length; form++) {
    if (formCounts[form] === 0) continue;
    const own = lexicon.normalForm(form);
    const term = [own, canonical[own]].map((each) => termOfNormalForm(base, each)).find((each) => each >= 0);
    if (term !== undefined) canonical[own] = base.normalFormOfTerm[term];
  }
}

/** Finds the base's phrases, whatever the counts of a few files say. */
const knownPhrases = (base: Corpus): PhraseFinder =>
  function* (input) {
    const runs = yield* growRuns(input, 1, (first, last) => {
      const normalForm = input.lexicon.normalForms.find(joinedText(input.lexicon, first, last));
      return input.isListed(normalForm) ? -1 : normalForm;
    });
    return runs.map((uses) => keep(uses, (at) => termOfNormalForm(base, uses.normalForms[at]) >= 0));
  };

function net(before: Int32Array, gained: Int32Array, lost: Int32Array): Int32Array {
  const counts = new Int32Array(gained.length);
  counts.set(before);
  for (let form = 0; form < counts.length; form++) counts[form] += gained[form] - lost[form];
  return counts;
}

function splitPassages(fileOf: Int32Array, keptFiles: Int32Array): { kept: Int32Array; dropped: Int32Array } {
  const [kept, dropped] = [new IntList(fileOf.length), new IntList()];
  for (let passage = 0; passage < fileOf.length; passage++)
    (keptFiles[fileOf[passage]] >= 0 ? kept : dropped).push(passage);
  return { kept: kept.view(), dropped: dropped.view() };
}

function pick(values: Int32Array, places: Int32Array, more: Int32Array): Int32Array {
  const picked = new Int32Array(places.length + more.length);
  for (let at = 0; at < places.length; at++) picked[at] = values[places[at]];
  picked.set(more, places.length);
  return picked;
}

function joinPassages(
  { passages, documentCount }: Corpus,
  kept: Int32Array,
  extra: Passages,
  { keptFiles, added }: Patch,
): Passages {
  return {
    file: pick(
      keptFiles,
      pick(passages.file, kept, new Int32Array(0)),
      extra.file.map((nth) => added[nth].file),
    ),
    document: pick(
      passages.document,
      kept,
      extra.document.map((document) => documentCount + document),
    ),
    firstWord: pick(passages.firstWord, kept, extra.firstWord),
    firstLine: pick(passages.firstLine, kept, extra.firstLine),
    lastLine: pick(passages.lastLine, kept, extra.lastLine),
  };
}

function addFrequencies(
  { passageFrequency, documentFrequency, squaredNorms }: Frequencies,
  base: Frequencies,
  moved: Int32Array,
): void {
  for (let old = 0; old < base.squaredNorms.length; old++) {
    const term = moved[old];
    squaredNorms[term] += base.squaredNorms[old];
    // These two only weigh evidence, so near enough will do.
    passageFrequency[term] = Math.max(passageFrequency[term], base.passageFrequency[old]);
    documentFrequency[term] = Math.max(documentFrequency[term], base.documentFrequency[old]);
  }
}

function removeFromNorms(squaredNorms: Float64Array, tokens: Int32Array, moved: Int32Array): void {
  const uses = new Map<number, number>();
  for (const token of tokens.filter((each) => !(each & DUPLICATE))) {
    const term = moved[termOf(token)];
    const before = uses.get(term) ?? 0;
    squaredNorms[term] = Math.max(0, squaredNorms[term] - SQUARE_STEP[before]);
    uses.set(term, before + 1);
  }
}
