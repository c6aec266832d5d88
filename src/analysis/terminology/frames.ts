import { wordEnd } from '../../corpus/segmenter';
import { startsOf, sum } from '../../math/arrays';
import { mapInSteps, type Steps } from '../../math/steps';
import { Tally } from '../../math/tally';
import { top } from '../../math/top';
import { CODE, FORM_SHIFT, JOINED } from '../../text/stream';
import { mix } from '../../text/string-table';
import { COMPOUND, PLAIN } from '../../text/word';
import type { Snapshot } from '../snapshot';
import { SYNONYMS } from './parameters';

const [BEFORE, AFTER, NEAR, FRAME, KINDS] = [0, 1, 2, 3, 4];
/** A word in one inflection, where it stands by itself. */
export interface Usage {
  form: number;
  count: number;
  /** The uses that are looked at, and those of them in mid-sentence with and without a capital. */
  sampled: number;
  capitalised: number;
  small: number;
  /** In rising order. */
  documents: number[];
  /** Its most salient contexts, and their weights as a vector of length 1. */
  contexts: Int32Array;
  weights: Float32Array;
}

interface Gathered extends Omit<Usage, 'sampled' | 'contexts' | 'weights'> {
  inProse: number;
  seen: number;
  step: number;
  last?: number;
  /** A passage, then the word in its file, and so on. */
  samples: number[];
}

function* gather({ corpus, index: { lexicon, files } }: Snapshot): Steps<Gathered[]> {
  const { alone } = corpus.formCounts;
  const uses = new Int32Array(lexicon.normalForms.size);
  alone.forEach((count, form) => lexicon.kind(form) <= COMPOUND && (uses[lexicon.normalForm(form)] += count));
  const byNormalForm = new Map(
    top(uses, SYNONYMS.maxWords)
      .filter((normalForm) => uses[normalForm] >= SYNONYMS.minUses)
      .map((normalForm) => [
        normalForm,
        {
          form: -1,
          count: uses[normalForm],
          seen: 0,
          step: Math.ceil(uses[normalForm] / SYNONYMS.sample),
          inProse: 0,
          capitalised: 0,
          small: 0,
          documents: [],
          samples: [],
        } as Gathered,
      ]),
  );
  const gatheredOf = new Array<Gathered | undefined>(alone.length);
  alone.forEach((count, form) => {
    const isWord =
      count > 0 &&
      (lexicon.kind(form) === PLAIN || (lexicon.kind(form) === COMPOUND && lexicon.spelling(form).includes('-')));
    const gathered = isWord ? byNormalForm.get(lexicon.normalForm(form)) : undefined;
    if (gathered && !(alone[gathered.form] >= count)) gathered.form = form;
    gatheredOf[form] = gathered;
  });
  const { file, firstWord, document: documentOf } = corpus.passages;
  yield;
  yield* mapInSteps(file, (nth, passage) => {
    const { words } = files[nth].stream;
    const document = documentOf[passage];
    for (let at = firstWord[passage], end = wordEnd(corpus.passages, passage, words); at < end; at++) {
      const gathered = gatheredOf[words[at] >> FORM_SHIFT];
      if (!gathered) continue;
      gathered.inProse += Number(!(words[at] & CODE));
      if (gathered.seen++ % gathered.step === 0) {
        gathered.samples.push(passage, at);
        if (words[at] & JOINED) gathered[lexicon.hasCapitals(words[at] >> FORM_SHIFT) ? 'capitalised' : 'small']++;
      }
      if (gathered.last !== document) gathered.documents.push((gathered.last = document));
    }
  });
  return [...byNormalForm.values()].filter(
    ({ form, count, inProse, documents }) =>
      documents.length > 0 &&
      inProse >= SYNONYMS.minInProse * count &&
      (lexicon.isForeign(form) || lexicon.spelling(form).length >= SYNONYMS.minLetters),
  );
}

/**
 * The common words with the slots that they fill: the very word before and after, stop words included, the pairs of
 * words on either side, and the terms nearby. The SVD's space alone will not do for synonyms, as it puts everything
 * from one topic together.
 */
export function* usages(snapshot: Snapshot): Steps<Usage[]> {
  const { vocabulary, index, corpus } = snapshot;
  const { lexicon } = index;
  const gathered = yield* gather(snapshot);
  yield;
  const isTerm = (form: number): boolean => vocabulary.termOfForm(form) >= 0;
  const normalFormOf = corpus.formCounts.alone.map((_, form) =>
    isTerm(form) ? corpus.normalFormOfTerm[vocabulary.termOfForm(form)] : ~lexicon.normalForm(form),
  );
  const punctuation = lexicon.normalForms.size;
  const tally = new Tally(KINDS * Math.max(punctuation + 1, SYNONYMS.frames));
  const totals = new Float64Array(tally.counts.length);
  const lastDocument = new Int32Array(tally.counts.length);
  let stamp = 0;
  const { file, document: documentOf } = corpus.passages;
  const add = (kind: number, normalForm: number): void => {
    // A context counts once for a document, so that one page's habits do not pass for a word's.
    const context = KINDS * normalForm + kind;
    if (lastDocument[context] !== stamp) tally.add(context, 1);
    lastDocument[context] = stamp;
  };
  const addFrame = (words: Int32Array, at: number, first: number, second: number): void => {
    if (at + first < 0 || at + second >= words.length) return;
    const hash = mix(
      mix(first + 3, normalFormOf[words[at + first] >> FORM_SHIFT]),
      normalFormOf[words[at + second] >> FORM_SHIFT],
    );
    add(FRAME, ((hash ^ (hash >>> 15)) >>> 0) % SYNONYMS.frames);
  };
  const rows = yield* mapInSteps(gathered, ({ samples, form }) => {
    for (let nth = 0; nth < samples.length; nth += 2) {
      const { words } = index.files[file[samples[nth]]].stream;
      const at = samples[nth + 1];
      if (nth === 0 || documentOf[samples[nth]] !== documentOf[samples[nth - 2]]) stamp++;
      if (!(words[at] & JOINED)) add(BEFORE, punctuation);
      if (!(words[at + 1] & JOINED)) add(AFTER, punctuation);
      addFrame(words, at, -2, -1);
      addFrame(words, at, -1, 1);
      addFrame(words, at, 1, 2);
      for (let near = Math.max(0, at - SYNONYMS.reach); near <= at + SYNONYMS.reach && near < words.length; near++) {
        const normalForm = normalFormOf[words[near] >> FORM_SHIFT];
        if (normalForm === normalFormOf[form]) continue;
        if (Math.abs(near - at) === 1) add(near < at ? BEFORE : AFTER, normalForm < 0 ? ~normalForm : normalForm);
        if (normalForm >= 0) add(NEAR, normalForm);
      }
    }
    const cells = tally.drain();
    for (let at = 0; at < cells.length; at += 2) totals[cells[at]] += cells[at + 1];
    return cells;
  });
  const total = sum(totals);
  return yield* mapInSteps(gathered, ({ form, count, samples, capitalised, small, documents }, nth) => ({
    form,
    count,
    sampled: samples.length / 2,
    capitalised,
    small,
    documents,
    ...salientContexts(rows[nth], totals, total),
  }));
}

/** Weighs `context, uses...` by how surprising and how well attested each is, and keeps the best. */
function salientContexts(cells: Int32Array, totals: Float64Array, total: number): Pick<Usage, 'contexts' | 'weights'> {
  let own = 0;
  for (let at = 1; at < cells.length; at += 2) own += cells[at];
  const all = new Float32Array(cells.length / 2);
  for (let nth = 0; nth < all.length; nth++) {
    const context = cells[2 * nth];
    const uses = cells[2 * nth + 1];
    const surprise = Math.log((uses * total) / (own * totals[context]));
    if (totals[context] > uses && surprise > 0)
      all[nth] =
        (context % KINDS === NEAR ? SYNONYMS.nearWeight : 1) *
        Math.cbrt(uses) *
        Math.sqrt(surprise * Math.sqrt(surprise));
  }
  const floor = all.toSorted().at(-SYNONYMS.keptContexts - 1) ?? 0;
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
