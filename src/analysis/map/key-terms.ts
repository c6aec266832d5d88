import type { Corpus } from '../../corpus/corpus';
import { DUPLICATE, termOf } from '../../corpus/tokens';
import { range } from '../../math/arrays';
import { top } from '../../math/top';
import { CODE, FORM_SHIFT } from '../../text/stream';
import { foldPath } from '../../text/paths';
import type { FileRef } from '../../protocol/answers';
import { memo } from '../../math/memo';
import { mapInSteps, resumable, type Steps } from '../../math/steps';
import type { Index, IndexedFile, Snapshot } from '../snapshot';
import { isListable } from '../related/filter';
import { KEY_TERMS } from './parameters';

/** The passages of a folder, or all of them. */
export function passagesIn({ corpus, index }: Snapshot, folder?: FileRef): Int32Array {
  const isInside = index.files.map(
    ({ root, path }) =>
      !folder ||
      (root === folder.root && foldPath(`/${path}/`).startsWith(foldPath(`/${folder.path}/`).replace('//', '/'))),
  );
  return Int32Array.from(range(corpus.passages.file.length)).filter(
    (passage) => isInside[corpus.passages.file[passage]],
  );
}

/** For each surface form, how often it stands by itself outside code. */
export const proseCounts = memo(({ lexicon, files }: Index) => {
  const counts = new Int32Array(lexicon.forms.size);
  const count = ({ stream: { words } }: IndexedFile): void => {
    for (let at = 0; at < words.length; at++) if ((words[at] & CODE) === 0) counts[words[at] >> FORM_SHIFT]++;
  };
  return resumable(
    (function* () {
      yield* mapInSteps(files, count);
      return counts;
    })(),
  );
});

/** The share of a term's uses that are outside code. Phrases are only learned there. */
export function proseShare(snapshot: Snapshot, prose: Int32Array, term: number): number {
  const forms = snapshot.vocabulary.forms(term);
  const all = forms.reduce((uses, form) => uses + snapshot.corpus.formCounts.all[form], 0);
  return all > 0 ? forms.reduce((uses, form) => uses + prose[form], 0) / all : 1;
}

function* frequenciesIn(
  { tokens, passageStarts, termCount }: Corpus,
  passages: Int32Array,
  unitOf: (passage: number) => number,
) {
  const counts = new Int32Array(termCount);
  const units = new Int32Array(termCount);
  const lastUnit = new Int32Array(termCount).fill(-1);
  yield* mapInSteps(passages, (passage) => {
    for (let at = passageStarts[passage], unit = unitOf(passage); at < passageStarts[passage + 1]; at++) {
      const term = termOf(tokens[at]);
      if (term >= termCount || tokens[at] & DUPLICATE) continue;
      counts[term]++;
      units[term] += Number(lastUnit[term] !== unit);
      lastUnit[term] = unit;
    }
  });
  return { counts, units };
}

/**
 * The terms that tell most about some passages: those that are frequent and yet gather in fewer documents than
 * scattering them would give (residual idf). Words such as `use` and `example` are frequent but scattered.
 */
export function* keyTerms(
  snapshot: Snapshot,
  count: number,
  passages = passagesIn(snapshot),
): Steps<{ term: number; count: number; score: number }[]> {
  const { corpus, vocabulary } = snapshot;
  const documents = new Set(passages.map((passage) => corpus.passages.document[passage])).size;
  const unitCount = documents >= KEY_TERMS.minDocuments ? documents : passages.length;
  const { counts, units } = yield* frequenciesIn(corpus, passages, (passage) =>
    documents >= KEY_TERMS.minDocuments ? corpus.passages.document[passage] : passage,
  );
  const wanted = Math.sqrt(unitCount) / 2;
  const scores = Float64Array.from(counts, (uses, term) => {
    if (uses === 0) return 0;
    const scattered = unitCount * (1 - Math.exp(-uses / unitCount));
    const gathering = Math.max(KEY_TERMS.minGathering, Math.log(scattered / units[term]) + KEY_TERMS.baseGathering);
    const breadth =
      (units[term] / (units[term] + wanted)) ** 2 * (1 + KEY_TERMS.everywhereWeight - units[term] / unitCount);
    return gathering ** 2 * Math.sqrt(uses) * breadth;
  });
  // Names from code examples are bursty too, but a term that the prose also uses says more.
  const candidates = top(scores, 4 * count + 50).filter((term) => isListable(vocabulary, term));
  const prose = yield* proseCounts(snapshot.index);
  for (const term of candidates)
    scores[term] *= Math.min(1, KEY_TERMS.codeWeight + KEY_TERMS.proseGain * proseShare(snapshot, prose, term));
  candidates.sort((a, b) => scores[b] - scores[a] || a - b);
  const pieces = new Set(
    candidates.flatMap((whole) =>
      vocabulary.parts(whole).filter((part) => counts[whole] >= KEY_TERMS.pieceShare * counts[part]),
    ),
  );
  return candidates
    .filter((term) => !pieces.has(term))
    .slice(0, count)
    .map((term) => ({ term, count: counts[term], score: scores[term] }));
}

export function* keyLabels(snapshot: Snapshot, count: number): Steps<string[]> {
  return (yield* keyTerms(snapshot, count)).map(({ term }) => snapshot.vocabulary.label(term));
}
