import { addTo } from '../../math/arrays';
import type { Steps } from '../../math/steps';
import { Tally } from '../../math/tally';
import { top } from '../../math/top';
import { CODE, WORD_SHIFT } from '../../text/stream';
import { COMPOUND, PLAIN } from '../../text/word';
import type { Model } from '../model';

const MOST_WORDS = 5000;
const LEAST_USES = 5;
const LEAST_DOCUMENTS = 3;
/** A name that stands almost only in code is no synonym of anything. */
const LEAST_IN_PROSE = 0.3;
const REACH = 6;
const KEPT_CONTEXTS = 250;
/** Uses of each word to look at, spread over the workspace. */
const SAMPLE = 300;
const [BEFORE, AFTER, NEAR, KINDS] = [0, 1, 2, 3];

/** A word in one inflection, where it stands by itself. */
export interface Usage {
  word: number;
  count: number;
  documents: Set<number>;
  /** Its most telling contexts, as a vector of length 1. */
  contexts: Map<number, number>;
}

interface Gathered extends Omit<Usage, 'contexts'> {
  inProse: number;
  last?: number;
  samples: { tokens: Int32Array; at: number; document: number }[];
}

function gather({ corpus, index: { lexicon, files } }: Model): Gathered[] {
  const { alone } = corpus.wordCounts;
  const uses = new Int32Array(lexicon.keys.size);
  alone.forEach((count, word) => lexicon.kind(word) <= COMPOUND && (uses[lexicon.key(word)] += count));
  const byKey = new Map(
    top(uses, MOST_WORDS)
      .filter((key) => uses[key] >= LEAST_USES)
      .map((key) => [key, { word: -1, count: 0, inProse: 0, documents: new Set(), samples: [] } as Gathered]),
  );
  const gatheredOf = Array.from(alone, (count, word) => {
    const isWord =
      count > 0 &&
      (lexicon.kind(word) === PLAIN || (lexicon.kind(word) === COMPOUND && lexicon.spelling(word).includes('-')));
    const gathered = isWord ? byKey.get(lexicon.key(word)) : undefined;
    if (gathered && !(alone[gathered.word] >= count)) gathered.word = word;
    return gathered;
  });
  const { file, firstToken, document: documentOf } = corpus.articles;
  file.forEach((nth, article) => {
    const { tokens } = files[nth].stream;
    const document = documentOf[article];
    for (
      let at = firstToken[article], end = file[article + 1] === nth ? firstToken[article + 1] : tokens.length;
      at < end;
      at++
    ) {
      const gathered = gatheredOf[tokens[at] >> WORD_SHIFT];
      if (!gathered) continue;
      gathered.inProse += Number(!(tokens[at] & CODE));
      if (gathered.samples.length * uses[lexicon.key(gathered.word)] <= gathered.count++ * SAMPLE)
        gathered.samples.push({ tokens, at, document });
      if (gathered.last !== document) gathered.documents.add((gathered.last = document));
    }
  });
  return [...byKey.values()].filter(
    ({ count, inProse, documents }) => inProse >= LEAST_IN_PROSE * count && documents.size >= LEAST_DOCUMENTS,
  );
}

/**
 * The common words with the slots that they fill: the very word before and after, stop words included, and the terms
 * nearby. The SVD's space will not do for synonyms, as it puts everything from one topic together.
 */
export function* usages(model: Model): Steps<Usage[]> {
  const { vocabulary, index, corpus } = model;
  const { lexicon } = index;
  const gathered = gather(model);
  yield;
  const isTerm = (word: number): boolean => vocabulary.termOfWord(word) >= 0;
  const keyOf = Int32Array.from(corpus.wordCounts.alone, (_, word) =>
    isTerm(word) ? corpus.keyOfTerm[vocabulary.termOfWord(word)] : ~lexicon.key(word),
  );
  const tally = new Tally(KINDS * lexicon.keys.size);
  const totals = new Float64Array(tally.counts.length);
  const lastDocument = new Int32Array(tally.counts.length);
  let stamp = 0;
  const rows = gathered.map(({ samples, word }) => {
    let current = -1;
    for (const { tokens, at, document } of samples) {
      if (document !== current) stamp++;
      current = document;
      const add = (kind: number, key: number): void => {
        // A context counts once for a document, so that one page's habits do not pass for a word's.
        const context = KINDS * key + kind;
        if (lastDocument[context] !== stamp) tally.add(context, 1);
        lastDocument[context] = stamp;
      };
      for (let near = Math.max(0, at - REACH); near <= at + REACH && near < tokens.length; near++) {
        const key = keyOf[tokens[near] >> WORD_SHIFT];
        if (key === keyOf[word]) continue;
        if (Math.abs(near - at) === 1) add(near < at ? BEFORE : AFTER, key < 0 ? ~key : key);
        if (key >= 0) add(NEAR, key);
      }
    }
    const cells = tally.drain();
    for (let at = 0; at < cells.length; at += 2) totals[cells[at]] += cells[at + 1];
    return cells;
  });
  yield;
  const total = totals.reduce((sum, each) => sum + each, 0);
  return gathered.map(({ word, count, documents }, nth) => {
    const cells = rows[nth];
    const rowTotal = cells.reduce((sum, each, at) => sum + (at % 2) * each, 0);
    const weights = Float64Array.from({ length: cells.length / 2 }, (_, at) => {
      const [context, uses] = [cells[2 * at], cells[2 * at + 1]];
      const surprise = Math.log((uses * total) / (rowTotal * totals[context]));
      return totals[context] > uses && surprise > 0
        ? (context % KINDS === NEAR ? 1.3 : 1) * uses ** 0.35 * surprise ** 0.75
        : 0;
    });
    const best = top(weights, KEPT_CONTEXTS);
    const length = Math.hypot(...best.map((at) => weights[at]));
    return { word, count, documents, contexts: new Map(best.map((at) => [cells[2 * at], weights[at] / length])) };
  });
}

/** A function that gives one usage's cosine with each of them. */
export function usageCosines(all: Usage[]): (nth: number) => Float64Array {
  /** For each context: a usage that has it, its weight there, the next usage... */
  const users = new Map<number, number[]>();
  all.forEach(({ contexts }, nth) =>
    contexts.forEach((weight, context) => [nth, weight].forEach((value) => addTo(users, context, value))),
  );
  return (nth) => {
    const cosines = new Float64Array(all.length);
    for (const [context, weight] of all[nth].contexts) {
      const cells = users.get(context)!;
      for (let at = 0; at < cells.length; at += 2) cosines[cells[at] | 0] += weight * cells[at + 1];
    }
    cosines[nth] = 0;
    return cosines;
  };
}
