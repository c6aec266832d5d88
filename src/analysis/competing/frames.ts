import { tokenEnd } from '../../corpus/layout';
import { startsOf, sum } from '../../math/arrays';
import { mapInSteps, type Steps } from '../../math/steps';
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
const SAMPLE = 200;
const [BEFORE, AFTER, NEAR, KINDS] = [0, 1, 2, 3];

/** A word in one inflection, where it stands by itself. */
export interface Usage {
  word: number;
  count: number;
  /** In rising order. */
  documents: number[];
  /** Its most telling contexts, and their weights as a vector of length 1. */
  contexts: Int32Array;
  weights: Float32Array;
}

interface Gathered extends Omit<Usage, 'contexts' | 'weights'> {
  inProse: number;
  seen: number;
  step: number;
  last?: number;
  /** An article, then the token in its file, and so on. */
  samples: number[];
}

function gather({ corpus, index: { lexicon, files } }: Model): Gathered[] {
  const { alone } = corpus.wordCounts;
  const uses = new Int32Array(lexicon.keys.size);
  alone.forEach((count, word) => lexicon.kind(word) <= COMPOUND && (uses[lexicon.key(word)] += count));
  const byKey = new Map(
    top(uses, MOST_WORDS)
      .filter((key) => uses[key] >= LEAST_USES)
      .map((key) => [
        key,
        {
          word: -1,
          count: uses[key],
          seen: 0,
          step: Math.ceil(uses[key] / SAMPLE),
          inProse: 0,
          documents: [],
          samples: [],
        } as Gathered,
      ]),
  );
  const gatheredOf = new Array<Gathered | undefined>(alone.length);
  alone.forEach((count, word) => {
    const isWord =
      count > 0 &&
      (lexicon.kind(word) === PLAIN || (lexicon.kind(word) === COMPOUND && lexicon.spelling(word).includes('-')));
    const gathered = isWord ? byKey.get(lexicon.key(word)) : undefined;
    if (gathered && !(alone[gathered.word] >= count)) gathered.word = word;
    gatheredOf[word] = gathered;
  });
  const { file, firstToken, document: documentOf } = corpus.articles;
  file.forEach((nth, article) => {
    const { tokens } = files[nth].stream;
    const document = documentOf[article];
    for (let at = firstToken[article], end = tokenEnd(corpus.articles, article, tokens); at < end; at++) {
      const gathered = gatheredOf[tokens[at] >> WORD_SHIFT];
      if (!gathered) continue;
      gathered.inProse += Number(!(tokens[at] & CODE));
      if (gathered.seen++ % gathered.step === 0) gathered.samples.push(article, at);
      if (gathered.last !== document) gathered.documents.push((gathered.last = document));
    }
  });
  return [...byKey.values()].filter(
    ({ count, inProse, documents }) => inProse >= LEAST_IN_PROSE * count && documents.length >= LEAST_DOCUMENTS,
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
  const keyOf = corpus.wordCounts.alone.map((_, word) =>
    isTerm(word) ? corpus.keyOfTerm[vocabulary.termOfWord(word)] : ~lexicon.key(word),
  );
  const tally = new Tally(KINDS * lexicon.keys.size);
  const totals = new Float64Array(tally.counts.length);
  const lastDocument = new Int32Array(tally.counts.length);
  let stamp = 0;
  const { file, document: documentOf } = corpus.articles;
  const add = (kind: number, key: number): void => {
    // A context counts once for a document, so that one page's habits do not pass for a word's.
    const context = KINDS * key + kind;
    if (lastDocument[context] !== stamp) tally.add(context, 1);
    lastDocument[context] = stamp;
  };
  const rows = yield* mapInSteps(gathered, ({ samples, word }) => {
    for (let nth = 0; nth < samples.length; nth += 2) {
      const { tokens } = index.files[file[samples[nth]]].stream;
      const at = samples[nth + 1];
      if (nth === 0 || documentOf[samples[nth]] !== documentOf[samples[nth - 2]]) stamp++;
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
  const total = sum(totals);
  return yield* mapInSteps(gathered, ({ word, count, documents }, nth) => ({
    word,
    count,
    documents,
    ...tellingContexts(rows[nth], totals, total),
  }));
}

/** Weighs `context, uses...` by how surprising and how well attested each is, and keeps the best. */
function tellingContexts(cells: Int32Array, totals: Float64Array, total: number): Pick<Usage, 'contexts' | 'weights'> {
  let own = 0;
  for (let at = 1; at < cells.length; at += 2) own += cells[at];
  const all = new Float32Array(cells.length / 2);
  for (let nth = 0; nth < all.length; nth++) {
    const context = cells[2 * nth];
    const uses = cells[2 * nth + 1];
    const surprise = Math.log((uses * total) / (own * totals[context]));
    if (totals[context] > uses && surprise > 0)
      all[nth] = (context % KINDS === NEAR ? 1.3 : 1) * Math.cbrt(uses) * Math.sqrt(surprise * Math.sqrt(surprise));
  }
  const floor = all.toSorted().at(-KEPT_CONTEXTS - 1) ?? 0;
  const kept: number[] = [];
  for (let nth = 0; nth < all.length; nth++) if (all[nth] > floor) kept.push(nth);
  const length = Math.hypot(...kept.map((nth) => all[nth]));
  return {
    contexts: new Int32Array(kept.map((nth) => cells[2 * nth])),
    weights: new Float32Array(kept.map((nth) => all[nth] / length)),
  };
}

/** A function that gives one usage's cosine with each of them, through the lists of who has each context. */
export function usageCosines(all: Usage[]): (nth: number) => Float64Array {
  const sizes = new Int32Array(1 + Math.max(0, ...all.map(({ contexts }) => Math.max(...contexts))));
  for (const { contexts } of all) for (const context of contexts) sizes[context]++;
  const starts = startsOf(sizes);
  const users = new Int32Array(starts[sizes.length]);
  const theirWeights = new Float32Array(users.length);
  all.forEach(({ contexts, weights }, nth) => {
    contexts.forEach((context, at) => {
      const place = starts[context] + --sizes[context];
      users[place] = nth;
      theirWeights[place] = weights[at];
    });
  });
  return (nth) => {
    const { contexts, weights } = all[nth];
    const cosines = new Float64Array(all.length);
    for (let at = 0; at < contexts.length; at++) {
      for (let place = starts[contexts[at]], end = starts[contexts[at] + 1]; place < end; place++)
        cosines[users[place]] += weights[at] * theirWeights[place];
    }
    cosines[nth] = 0;
    return cosines;
  };
}
