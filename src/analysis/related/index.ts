import { countOf } from '../../corpus/tokens';
import { mapInSteps, type Steps } from '../../math/steps';
import { top } from '../../math/top';
import type { Measure } from '../../measures/measure';
import type { Neighbourhood, Related, Scored } from '../../protocol/answers';
import { parseQuery } from '../query';
import type { Snapshot } from '../snapshot';
import { bareAnswer, unmeasured } from './notes';
import { neighboursOf, type Neighbours } from './pipeline';

const labelled = ({ vocabulary }: Snapshot, { terms, scores, isGeneral }: Neighbours): Scored[] =>
  terms.map((term) => ({
    term: vocabulary.label(term),
    score: scores[term],
    ...(isGeneral?.(term) && { isGeneral: true }),
  }));

export function* related(
  snapshot: Snapshot,
  text: string,
  measure: Measure,
  count: number,
  context?: string,
): Steps<Related> {
  const { corpus, vocabulary } = snapshot;
  const query = parseQuery(snapshot, text, context);
  const { whole, terms } = query;
  const facts = whole >= 0 && {
    label: vocabulary.label(whole),
    uses: countOf(corpus, whole),
    documents: corpus.documentFrequency[whole],
    isKeyword: vocabulary.isKeyword(whole),
  };
  if (terms.length === 0) return { ...unmeasured(snapshot, text, query), ...facts };
  const found = yield* neighboursOf(snapshot, query, measure, count);
  const [{ share }] = found.senses;
  return {
    ...bareAnswer(text, found.evidence),
    ...facts,
    parts: terms[0] === whole ? undefined : terms.map((term) => vocabulary.label(term)),
    usesInSense: terms[0] === whole && share < 1 ? Math.round(share * countOf(corpus, whole)) : undefined,
    related: labelled(snapshot, found),
  };
}

/** A term's neighbours, each linked to the two others that it is closest to. */
export function* neighbourhood(
  snapshot: Snapshot,
  text: string,
  measure: Measure,
  count: number,
  context?: string,
): Steps<Neighbourhood> {
  const query = parseQuery(snapshot, text, context);
  if (query.terms.length === 0) return { terms: [], links: [] };
  const found = yield* neighboursOf(snapshot, query, measure, count);
  const rows = yield* mapInSteps(found.terms, (term) =>
    found.terms.map((other) => (other === term ? 0 : measure.pair(term, other))),
  );
  const nearest = rows.map((row) => top(row, 2));
  const links = nearest.flatMap((others, a) =>
    others.filter((b) => a < b || !nearest[b].includes(a)).map((b) => ({ a, b, score: rows[a][b] })),
  );
  return { terms: labelled(snapshot, found), links };
}
