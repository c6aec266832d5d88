// A regular expression with which the editor's own search finds every spelling of some terms.
import { findTerms } from '../../corpus/lookup';
import type { Vocabulary } from '../../corpus/vocabulary';
import { addTo } from '../../math/arrays';
import { escapeRegExp } from '../../text/patterns';
import { normalFormOf } from '../../text/word';
import { formsOf } from './query/forms';

/** Past so many, the word is looked for inside any other, to keep the expression short. */
const MAX_IDENTIFIERS = 60;
const GAP = /[\s_-]+/;
/** To `\b`, the underscores of `_play_` are letters. It means nothing beside other signs and scripts: `C++`, `数据`. */
const EDGE = '(?:\\b|_)';

/** The identifiers that hold these terms in a row, as `bindPopup` holds `bind`. */
function identifiersWith(vocabulary: Vocabulary, terms: number[]): string[] {
  const { lexicon, corpus } = vocabulary;
  const found: string[] = [];
  corpus.formCounts.all.forEach((uses, form) => {
    const parts = uses > 0 ? lexicon.partCount(form) : 0;
    for (let first = 0; first + terms.length <= parts; first++)
      if (terms.every((term, nth) => vocabulary.termOfForm(lexicon.part(form, first + nth)) === term))
        return found.push(lexicon.spelling(form));
  });
  return found;
}

function spellingsOf(vocabulary: Vocabulary, text: string): { words: string[]; identifiers: string[] } {
  const { whole, uses } = findTerms(vocabulary, text);
  const joined = (whole >= 0 ? vocabulary.normalForm(whole) : normalFormOf(text)).replaceAll(' ', '');
  const terms = [...new Set([whole, ...formsOf(vocabulary, joined).respelled])].filter((term) => term >= 0);
  const words = uses.filter((use) => use.words === 1).map(({ term }) => term);
  const runs = [...terms.map((term) => [term]), ...(words.length > 1 ? [words] : [])];
  return {
    words: [text.trim(), ...terms.flatMap((term) => vocabulary.spellings(term).map((spelling) => spelling.text))],
    identifiers: runs.flatMap((run) => identifiersWith(vocabulary, run)),
  };
}

const sourceOf = (spelling: string): string =>
  spelling.toLowerCase().split(GAP).filter(Boolean).map(escapeRegExp).join('[\\s_-]*');

/** It is to be used without regard to case. */
export function patternOf(vocabulary: Vocabulary | undefined, texts: string[]): string {
  const byEdges = new Map<string, string[]>();
  for (const text of texts) {
    const { words, identifiers } = vocabulary ? spellingsOf(vocabulary, text) : { words: [text], identifiers: [] };
    const whole = new RegExp(`${EDGE}(?:${words.map(sourceOf).join('|')})${EDGE}`, 'i');
    const missed = identifiers.filter((identifier) => !whole.test(identifier));
    const hasEdges = missed.length <= MAX_IDENTIFIERS;
    for (const spelling of hasEdges ? [...words, ...missed] : words) {
      const edges = [/^\w/, /\w$/].map((end) => (hasEdges && end.test(spelling) ? EDGE : ''));
      addTo(byEdges, edges.join(' '), sourceOf(spelling));
    }
  }
  return [...byEdges]
    .map(([edges, sources]) => edges.split(' ').join(`(?:${[...new Set(sources)].join('|')})`))
    .join('|');
}
