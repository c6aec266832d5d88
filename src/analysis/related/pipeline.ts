import { passageCountOf, countOf } from '../../corpus/tokens';
import { top } from '../../math/top';
import { isSignificant } from './significance';
import { esa } from '../../measures/esa';
import type { Measure } from '../../measures/measure';
import type { MeasureName } from '../../measures/names';
import type { Evidence, Neighbourhood, Related } from '../../protocol/answers';
import type { Snapshot } from '../snapshot';
import { ownTerms, pickNeighbours } from './filter';
import { parseQuery, scoresFor, type Query } from '../query';

/** With fewer passages than this, nothing can be told from chance. */
const THIN_WORKSPACE = 15;
/** With fewer uses of terms than this, failing to beat chance is no sign that there is nothing to find. */
const THIN_TEXT = 1500;
/** The blend cuts a list where scores fall below this, or below a share of the best. */
const WEAKEST = 0.06;
const WEAKEST_SHARE = 0.3;
const WORD_BESIDE_IDENTIFIER = 0.75;

const NOTES: Record<Exclude<Evidence, 'good'>, (term: string) => string> = {
  thin: () => 'Thin evidence: there is little text to go on.',
  weak: (term) => `Nothing stands near “${term}” more often than by chance.`,
  rare: (term) => `“${term}” is used too seldom to tell what it is related to.`,
  unknown: (term) => `“${term}” is not in this workspace.`,
  'stop-word': (term) => `“${term}” is too common a word to be a term.`,
  empty: () => 'There is no text in this workspace to learn from.',
  pending: () => 'Kindred is still learning this workspace.',
};

export function withoutList(term: string, evidence: Exclude<Evidence, 'good'>): Related {
  const shown = term.length > 60 ? `${term.slice(0, 60)}…` : term;
  return { term, label: shown, evidence, note: NOTES[evidence](shown), uses: 0, documents: 0, related: [] };
}

function countedUses({ corpus }: Snapshot): number {
  let uses = 0;
  for (let term = 0; term < corpus.termCount; term++) uses += countOf(corpus, term);
  return uses;
}

function evidenceOf(snapshot: Snapshot, query: Query, name: MeasureName): 'good' | 'thin' | 'weak' {
  const { corpus, vocabulary } = snapshot;
  if (passageCountOf(corpus) < THIN_WORKSPACE) return 'thin';
  const isOwn = ownTerms(vocabulary, query);
  if (name === 'blend' && !query.terms.some((term) => isSignificant(corpus, esa(corpus).overlaps(term), isOwn))) {
    return snapshot.once(countedUses) < THIN_TEXT ? 'thin' : 'weak';
  }
  return query.terms.some((term) => corpus.passageFrequency[term] > 1) ? 'good' : 'thin';
}

/** Someone on an identifier wants its siblings more than the words of its documentation. */
function favourIdentifiers({ vocabulary }: Snapshot, { whole }: Query, scores: Float64Array): void {
  const isIdentifier = (term: number): boolean =>
    !vocabulary.isPhrase(term) && /_|\p{Ll}\p{Lu}/u.test(vocabulary.label(term));
  if (whole < 0 || !isIdentifier(whole)) return;
  for (let term = 0; term < scores.length; term++)
    if (scores[term] > 0 && !isIdentifier(term)) scores[term] *= WORD_BESIDE_IDENTIFIER;
}

export interface Neighbours {
  terms: number[];
  scores: Float64Array;
  evidence: 'good' | 'thin' | 'weak';
}

export function neighboursOf(snapshot: Snapshot, query: Query, { name, measure }: Named, count: number): Neighbours {
  const scores = scoresFor(query, measure);
  const evidence = evidenceOf(snapshot, query, name);
  if (evidence === 'weak') return { terms: [], scores, evidence };
  if (name === 'blend') favourIdentifiers(snapshot, query, scores);
  const picked = pickNeighbours(snapshot.vocabulary, query, scores, count);
  const floor =
    name === 'blend' ? Math.max(evidence === 'good' ? WEAKEST : 0, WEAKEST_SHARE * scores[picked[2] ?? picked[0]]) : 0;
  const terms = picked.filter((term) => scores[term] >= floor);
  return { terms, scores, evidence: terms.length > 0 ? evidence : 'weak' };
}

export interface Named {
  name: MeasureName;
  measure: Measure;
}

export function related(snapshot: Snapshot, text: string, named: Named, count: number): Related {
  const { corpus, vocabulary } = snapshot;
  if (corpus.tokens.length === 0) return withoutList(text, 'empty');
  const query = parseQuery(snapshot, text);
  const { whole, terms } = query;
  const facts =
    whole >= 0
      ? {
          label: vocabulary.label(whole),
          uses: countOf(corpus, whole),
          documents: corpus.documentFrequency[whole],
          isKeyword: vocabulary.isKeyword(whole),
        }
      : {};
  if (terms.length === 0)
    return {
      ...withoutList(text, whole >= 0 ? 'rare' : query.hasContent || !/\p{L}/u.test(text) ? 'unknown' : 'stop-word'),
      ...facts,
    };
  const { terms: found, scores, evidence } = neighboursOf(snapshot, query, named, count);
  return {
    ...(evidence === 'good'
      ? { ...withoutList(text, 'thin'), evidence, note: undefined }
      : withoutList(text, evidence)),
    ...facts,
    parts: terms[0] === whole ? undefined : terms.map((term) => vocabulary.label(term)),
    related: found.map((term) => ({ term: vocabulary.label(term), score: scores[term] })),
  };
}

/** A term's neighbours, each linked to the two others that it is closest to. */
export function neighbourhood(snapshot: Snapshot, text: string, named: Named, count: number): Neighbourhood {
  const query = parseQuery(snapshot, text);
  if (query.terms.length === 0) return { terms: [], links: [] };
  const { terms, scores } = neighboursOf(snapshot, query, named, count);
  const rows = terms.map((term) => {
    const all = named.measure.scores(term);
    return terms.map((other) => (other === term ? 0 : all[other]));
  });
  const nearest = rows.map((row) => top(row, 2));
  const links = nearest.flatMap((others, a) =>
    others.filter((b) => a < b || !nearest[b].includes(a)).map((b) => ({ a, b, score: rows[a][b] })),
  );
  return { terms: terms.map((term) => ({ term: snapshot.vocabulary.label(term), score: scores[term] })), links };
}
