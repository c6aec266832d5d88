// What the second stage reads of a unit, whatever the query. It is worked out when first needed.
import type { Corpus } from '../../../corpus/corpus';
import { IN_HEADING, SPAN, termOf } from '../../../corpus/tokens';
import { memo } from '../../../math/memo';
import { normalise } from '../../../math/vectors';
import { blendVectors } from '../../../measures/blend';
import { FORM_SHIFT, KIND_SHIFT } from '../../../text/stream';
import type { Snapshot } from '../../snapshot';
import { PROFILE } from '../parameters';
import { passageOfWord, rarityOf, unitsOf } from '../units';

const KEPT = 4000;

/** Terms with their weights. */
export interface Bag {
  terms: number[];
  weights: number[];
}

export interface Profile {
  /** Its first words' tf-idf, of length 1: the unit's row of the term-article matrix that ESA reads by columns. */
  tfIdf: Bag;
  /** Where those words lie in the background table, and its title or first line, and where they do in the workspace's SVD. */
  general?: Float64Array;
  title?: Float64Array;
  own?: Float64Array;
  /** The terms of each heading, or of each name that its file declares, with the passage that it stands in. */
  outline: { terms: number[]; passage: number }[];
}

/** A number for each term, which is 0 between uses. */
const scratchOf = memo(({ normalFormOfTerm }: Corpus) => new Float32Array(normalFormOfTerm.length));

/** The terms of a run of tokens. With `half`, the token after so many others counts for half of the first. */
function bagOf({ corpus }: Snapshot, from: number, to: number, half = Infinity): Bag {
  const [{ tokens }, uses] = [corpus, scratchOf(corpus)];
  const terms: number[] = [];
  for (let at = from; at < to; at++) {
    if (tokens[at] & SPAN) continue;
    const term = termOf(tokens[at]);
    if (uses[term] === 0) terms.push(term);
    uses[term] += 1 / (1 + (at - from) / half);
  }
  const weights = terms.map((term) => (uses[term] === 1 ? 1 : uses[term] ** PROFILE.usesPower));
  for (const term of terms) uses[term] = 0;
  return { terms, weights };
}

function weightiest({ corpus }: Snapshot, bag: Bag): Bag {
  const { terms, weights } = bag;
  if (terms.length <= PROFILE.terms) return bag;
  const worth = new Float32Array(terms.length).map((_, nth) => weights[nth] * rarityOf(corpus, terms[nth]));
  const least = worth.toSorted()[terms.length - PROFILE.terms];
  const isKept = (_: number, nth: number): boolean => worth[nth] >= least;
  return { terms: terms.filter(isKept), weights: weights.filter(isKept) };
}

function generalVector({ corpus, meanings }: Snapshot, { terms, weights }: Bag): Float64Array | undefined {
  if (!meanings) return undefined;
  const { ofTerm, table } = meanings.words;
  const [rows, factors]: number[][] = [[], []];
  terms.forEach((term, nth) => {
    if (ofTerm[term] < 0) return;
    rows.push(ofTerm[term]);
    factors.push(weights[nth] * table.facts(ofTerm[term]).weight * Math.sqrt(rarityOf(corpus, term)));
  });
  return normalise(table.cosines.sum(rows, factors));
}

export function ownVector({ corpus, embedding }: Snapshot, { terms, weights }: Bag): Float64Array | undefined {
  const isMeasured = (_: number, nth: number): boolean => terms[nth] < corpus.termCount;
  const factors = weights.map((weight, nth) => weight * rarityOf(corpus, terms[nth]));
  return embedding && normalise(blendVectors(embedding).sum(terms.filter(isMeasured), factors.filter(isMeasured)));
}

function outlineOf(snapshot: Snapshot, unit: number): Profile['outline'] {
  const { corpus, index, vocabulary } = snapshot;
  const { file, passageStarts } = unitsOf(index);
  const { declarations, words } = index.files[file[unit]].stream;
  const outline: Profile['outline'] = Array.from(declarations.subarray(0, PROFILE.longestOutline), (declaration) => {
    const word = declaration >> KIND_SHIFT;
    const form = words[word] >> FORM_SHIFT;
    const parts = Array.from({ length: index.lexicon.partCount(form) }, (_, nth) => index.lexicon.part(form, nth));
    return {
      passage: passageOfWord(snapshot, file[unit], word),
      terms: (parts.length > 0 ? parts : [form]).map((each) => vocabulary.termOfForm(each)),
    };
  });
  const { tokens } = corpus;
  for (let passage = passageStarts[unit]; passage < passageStarts[unit + 1]; passage++) {
    let heading: number[] | undefined;
    for (let at = corpus.passageStarts[passage], end = corpus.passageStarts[passage + 1]; at < end; at++) {
      if (!(tokens[at] & IN_HEADING)) heading = undefined;
      else if (!(tokens[at] & SPAN)) {
        if (!heading) outline.push({ passage, terms: (heading = []) });
        heading.push(termOf(tokens[at]));
      }
    }
  }
  return outline;
}

export const profilesOf = memo((snapshot: Snapshot) =>
  memo((unit: number): Profile => {
    const { tokenStarts, file } = unitsOf(snapshot.index);
    const [from, end] = [tokenStarts[unit], tokenStarts[unit + 1]];
    const to = Math.min(end, from + PROFILE.tokens);
    const flat = weightiest(snapshot, bagOf(snapshot, from, to));
    // Code opens with its licence and imports.
    const isCode = snapshot.index.files[file[unit]].stream.declarations.length > 0;
    const opening = isCode ? flat : weightiest(snapshot, bagOf(snapshot, from, to, PROFILE.opening));
    const weights = flat.weights.map((weight, nth) => weight * rarityOf(snapshot.corpus, flat.terms[nth]));
    const length = Math.hypot(...weights);
    return {
      tfIdf: { terms: flat.terms, weights: weights.map((weight) => weight / length) },
      general: generalVector(snapshot, opening),
      title: generalVector(snapshot, bagOf(snapshot, from, Math.min(to, from + PROFILE.title))),
      own: ownVector(snapshot, flat),
      outline: outlineOf(snapshot, unit),
    };
  }, KEPT),
);
