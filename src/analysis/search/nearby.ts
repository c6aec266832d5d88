import { eachPassage, duplicatesOf, postingsOf } from '../../corpus/tokens';
import { findTerms } from '../../corpus/lookup';
import { TF } from '../../corpus/frequencies';
import { top } from '../../math/top';
import type { Steps } from '../../math/steps';
import type { Page } from '../../text/page';
import { countLines } from '../../text/rows';
import type { FileRef, RelatedFile } from '../../protocol/answers';
import { fileVectors } from './file-vectors';
import { linksOf } from '../links/link-graph';
import type { Snapshot } from '../snapshot';
import { bestPassages, type Hits } from './concordance';
import { idfOf } from '../query';
import { expandQuery } from './search';
import { NEARBY } from './parameters';

const LONGEST_TEXT = 20_000;

function mostSalient(weights: Map<number, number>, rarity: (term: number) => number): Map<number, number> {
  const all = [...weights];
  return new Map(
    top(
      all.map(([term, weight]) => weight * rarity(term)),
      NEARBY.salientTerms,
    ).map((nth) => all[nth]),
  );
}

/** The files nearest to an indexed one, by their terms and by the links that they share. */
export function* relatedFiles(snapshot: Snapshot, file: number, count: number): Steps<RelatedFile[]> {
  const vectors = yield* fileVectors(snapshot.index);
  const links = yield* linksOf(snapshot.index);
  const terms = mostSalient(vectors.termsOf(file), (term) => vectors.idf[term]);
  const wlm = links.wlm(file);
  const scores = vectors
    .compare(terms)
    .map((score, other) =>
      other === file ? 0 : score * (1 + NEARBY.linkWeight * wlm[other]) + NEARBY.linksAlone * wlm[other],
    );
  return top(scores, count).map((other) => {
    const { root, path } = snapshot.index.files[other];
    return {
      root,
      path,
      score: Math.tanh(scores[other]),
      linked: links.from[file].includes(other) || links.to[file].includes(other),
    };
  });
}

interface Selection {
  /** The whole document as it is in the editor, saved or not. */
  page: Page;
  from: number;
  to: number;
  file?: FileRef;
}

/** The passages nearest to a text: the sum of its terms' ESA vectors, with the blend's neighbours of the most salient. */
export function* relatedPassages(snapshot: Snapshot, { page, from, to, file }: Selection, count: number): Steps<Hits> {
  const { corpus, vocabulary } = snapshot;
  const { passages, passageStarts } = corpus;
  const uses = new Map<number, number>();
  for (const term of findTerms(vocabulary, page.slice(from, Math.min(to, from + LONGEST_TEXT))).terms)
    uses.set(term, (uses.get(term) ?? 0) + 1);
  const own = mostSalient(new Map([...uses].map(([term, each]) => [term, 1 + Math.log(each)])), (term) =>
    idfOf(snapshot, term),
  );
  const terms = yield* expandQuery(snapshot, own);

  const scores = new Float64Array(passages.file.length);
  let square = 0;
  for (const [term, weight] of terms) {
    const factor = weight * idfOf(snapshot, term) ** 2;
    square += weight * factor;
    for (const postings of [postingsOf(corpus, term), duplicatesOf(corpus, term)])
      eachPassage(postings, (passage, each) => (scores[passage] += factor * TF[each]));
    yield;
  }

  const links = yield* linksOf(snapshot.index);
  const source = file ? snapshot.fileNumber(file) : -1;
  const wlm = source >= 0 ? links.wlm(source) : undefined;
  const [firstLine, lastLine] = [countLines(page.text, 0, from), countLines(page.text, 0, to)];
  const isOnlyFile = snapshot.index.files.length === 1;
  for (let passage = 0; passage < scores.length; passage++) {
    if (scores[passage] === 0) continue;
    const other = passages.file[passage];
    // The reader has the rest of this file open already, unless it is all there is.
    const isOwn =
      other === source &&
      (!isOnlyFile || (passages.firstLine[passage] <= lastLine && passages.lastLine[passage] >= firstLine));
    const length = Math.sqrt(square * (30 + passageStarts[passage + 1] - passageStarts[passage])) * 4;
    scores[passage] = isOwn ? 0 : Math.tanh((scores[passage] / length) * (1 + NEARBY.linkWeight * (wlm?.[other] ?? 0)));
  }
  const linked = new Set([
    ...(file
      ? links.resolve(
          file,
          page.links.map(({ target }) => target),
        )
      : []),
    ...(links.to[source] ?? []),
  ]);
  const hits = bestPassages(snapshot, scores, count).map((hit) => ({
    ...hit,
    linked: linked.has(passages.file[hit.passage]),
  }));
  return {
    hits,
    terms: new Map(
      [...terms]
        .map(([term, weight]) => [term, weight * idfOf(snapshot, term)] as const)
        .sort((a, b) => b[1] - a[1])
        .slice(0, 12),
    ),
  };
}
