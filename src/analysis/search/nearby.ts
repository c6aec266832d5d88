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
import { hitsOf, type Choice } from './hits';
import { titleOf } from './names';
import { NEARBY, SEARCH } from './parameters';
import { textQuery, type Query } from './query';
import { inOrder, rank } from './ranking';
import { eachUnitOf, unitsOf } from './units';

const LONGEST_TEXT = 20_000;
/** One file may take several rows. */
const ROWS_PER_FILE = 4;

function usesAmong(terms: Iterable<number>): Map<number, number> {
  const uses = new Map<number, number>();
  for (const term of terms) uses.set(term, (uses.get(term) ?? 0) + 1);
  return uses;
}

interface Source {
  /** The file to leave out, or -1. */
  own: number;
  /** The files that a link joins to it, and its WLM with each file. */
  linked: Set<number>;
  wlm?: Float64Array;
}

/** Some file always comes nearest, so its score is the root of the best cosine that any has with the text. */
function* hitsBeside(
  snapshot: Snapshot,
  query: Query,
  { own, linked, wlm }: Source,
  choice: Pick<Choice, 'count' | 'favour'>,
): Steps<Hits> {
  const units = unitsOf(snapshot.index);
  const allowed = Uint8Array.from(units.file, (file) => Number(file !== own));
  const ranking = yield* rank(snapshot, query, { count: choice.count, allowed });
  for (const candidate of ranking.candidates) {
    const file = units.file[candidate.unit];
    const rise = NEARBY.linkWeight * (wlm?.[file] ?? 0) + (linked.has(file) ? NEARBY.linked : 0);
    candidate.score += SEARCH.temperature * Math.log(1 + rise);
  }
  const strength = Math.sqrt(inOrder(ranking.candidates).reduce((most, { likeness }) => Math.max(most, likeness), 0));
  return {
    hits: hitsOf(snapshot, ranking, { ...choice, strength }).map((hit) => ({ ...hit, linked: linked.has(hit.file) })),
    match: matcherOf(snapshot, query, ranking.weights),
  };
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
  const [wlm, linked] = [links.wlm(file), new Set([...links.from[file], ...links.to[file]])];
  const { hits } = yield* hitsBeside(
    snapshot,
    yield* fileQuery(snapshot, file),
    { own: file, linked, wlm },
    { count: ROWS_PER_FILE * count },
  );
  const scores = wlm.map((share, other) => (other === file ? 0 : NEARBY.linksAlone * share));
  for (const hit of hits) scores[hit.file] = Math.max(scores[hit.file], hit.score);
  return top(scores, count).map((other) => {
    const { root, path } = index.files[other];
    return { root, path, score: scores[other], linked: linked.has(other) };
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
  // The reader has the rest of this file open already, unless it is all there is.
  const own = index.files.length === 1 ? -1 : source;
  return yield* hitsBeside(
    snapshot,
    query,
    { own, linked, wlm: source >= 0 ? links.wlm(source) : undefined },
    { count, favour },
  );
}
