// Related files and passages: a search whose query is a text's most telling terms, helped by the links between files.
import { findTerms } from '../../corpus/lookup';
import { termOf } from '../../corpus/tokens';
import type { Steps } from '../../math/steps';
import { top } from '../../math/top';
import type { FileRef, RelatedFile } from '../../protocol/answers';
import type { Page } from '../../text/page';
import { countLines } from '../../text/rows';
import type { Hits } from '../excerpts/excerpt';
import { linksOf } from '../links/link-graph';
import type { Snapshot } from '../snapshot';
import { matcherOf } from './evidence';
import { hitsOf } from './hits';
import { titleOf } from './names';
import { NEARBY, SEARCH } from './parameters';
import { textQuery, type Query } from './query';
import { inOrder, rank, type Ranking } from './ranking';
import { strengthOf } from './ranking/strength';
import { eachUnitOf, unitsOf } from './units';

const LONGEST_TEXT = 20_000;

function usesAmong(terms: Iterable<number>): Map<number, number> {
  const uses = new Map<number, number>();
  for (const term of terms) uses.set(term, (uses.get(term) ?? 0) + 1);
  return uses;
}

/** Ranks all but one file. Those that share its links rise. */
function* rankBeside(
  snapshot: Snapshot,
  query: Query,
  count: number,
  file: number,
  wlm?: Float64Array,
): Steps<Ranking> {
  const units = unitsOf(snapshot.index);
  const allowed = Uint8Array.from(units.file, (other) => Number(other !== file));
  const ranking = yield* rank(snapshot, query, { count, allowed });
  for (const candidate of ranking.candidates)
    candidate.score += SEARCH.temperature * Math.log(1 + NEARBY.linkWeight * (wlm?.[units.file[candidate.unit]] ?? 0));
  inOrder(ranking.candidates);
  return ranking;
}

export function fileQuery(snapshot: Snapshot, file: number): Steps<Query> {
  const units = unitsOf(snapshot.index);
  let end = 0;
  eachUnitOf(units, file, (unit) => (end = units.tokenStarts[unit + 1]));
  const uses = usesAmong(snapshot.corpus.tokens.subarray(units.tokenStarts[units.firstOfFile[file]], end).map(termOf));
  const title = titleOf(snapshot, file);
  for (const term of title) uses.set(term, uses.get(term)! + NEARBY.titleUses / title.length);
  return textQuery(snapshot, uses);
}

/** The files nearest to an indexed one. */
export function* relatedFiles(snapshot: Snapshot, file: number, count: number): Steps<RelatedFile[]> {
  const { index } = snapshot;
  const links = yield* linksOf(index);
  const [query, wlm] = [yield* fileQuery(snapshot, file), links.wlm(file)];
  const ranking = yield* rankBeside(snapshot, query, count, file, wlm);
  const scores = wlm.map((share, other) => (other === file ? 0 : NEARBY.linksAlone * share));
  for (const hit of hitsOf(snapshot, ranking, { count, strength: strengthOf(ranking, query) }))
    scores[hit.file] = Math.max(scores[hit.file], hit.score);
  return top(scores, count).map((other) => {
    const { root, path } = index.files[other];
    return {
      root,
      path,
      score: scores[other],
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

/** The passages nearest to a text. */
export function* relatedPassages(snapshot: Snapshot, { page, from, to, file }: Selection, count: number): Steps<Hits> {
  const { corpus, vocabulary, index } = snapshot;
  const { terms } = findTerms(vocabulary, page.slice(from, Math.min(to, from + LONGEST_TEXT)));
  const [query, links] = [yield* textQuery(snapshot, usesAmong(terms)), yield* linksOf(index)];
  const source = file ? snapshot.fileNumber(file) : -1;
  // The reader has the rest of this file open already, unless it is all there is.
  const leftOut = index.files.length === 1 ? -1 : source;
  const ranking = yield* rankBeside(snapshot, query, count, leftOut, source >= 0 ? links.wlm(source) : undefined);
  const [firstLine, lastLine] = [countLines(page.text, 0, from), countLines(page.text, 0, to)];
  const { passages } = corpus;
  const favour = (passage: number): number =>
    passages.file[passage] === source &&
    passages.firstLine[passage] <= lastLine &&
    passages.lastLine[passage] >= firstLine
      ? -Infinity
      : 0;
  const targets = page.links.map(({ target }) => target);
  const linked = new Set([...(file ? links.resolve(file, targets) : []), ...(links.to[source] ?? [])]);
  const hits = hitsOf(snapshot, ranking, { count, strength: strengthOf(ranking, query), favour });
  return {
    hits: hits.map((hit) => ({ ...hit, linked: linked.has(hit.file) })),
    match: matcherOf(snapshot, query, ranking.weights),
  };
}
