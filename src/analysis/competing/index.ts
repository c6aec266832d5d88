import { eachArticle, postingsOf } from '../../corpus/entries';
import { tokenEnd } from '../../corpus/layout';
import { findTerms } from '../../corpus/lookup';
import type { Steps } from '../../math/steps';
import { escapeRegExp } from '../../text/patterns';
import { JOINED, CODE, WORD_SHIFT } from '../../text/stream';
import { keyOf } from '../../text/word';
import { wordsIn } from '../../text/words-in';
import type { Competing } from '../answers';
import type { Matcher } from '../excerpt';
import type { Model } from '../model';
import { bestArticles, type Hit } from '../places';
import { competingAbbreviations } from './abbreviations';
import { competingSpellings } from './spellings';
import { competingSynonyms } from './synonyms';

const MOST_OF_A_KIND = 100;
const WEAKEST = 0.01;
const KINDS = ['spelling', 'abbreviation', 'synonym'];

const pairId = (a: string, b: string): string => [keyOf(a), keyOf(b)].sort().join('\n');

/** The pairs that name one thing in two ways, likeliest first, less those that the term lists have settled. */
export function* competing(model: Model): Steps<Competing[]> {
  const { dismissed, groups, preferred } = model.index.lists;
  const settled = [...dismissed, ...groups, ...preferred.map(({ use, insteadOf }) => [use, ...insteadOf])];
  const termOf = (text: string): string => {
    const { whole } = findTerms(model.vocabulary, text);
    return whole >= 0 ? model.vocabulary.key(whole) : text;
  };
  const seen = new Set(
    settled.flatMap((terms) => terms.flatMap((a) => terms.map((b) => pairId(termOf(a), termOf(b))))),
  );
  const spellings = competingSpellings(model);
  yield;
  const counts = { spelling: 0, abbreviation: 0, synonym: 0 };
  return (
    [...spellings, ...(yield* competingAbbreviations(model)), ...(yield* competingSynonyms(model))]
      // A pair that is found twice takes the kind that says more, which is the earlier.
      .sort((x, y) => KINDS.indexOf(x.kind) - KINDS.indexOf(y.kind) || y.score - x.score)
      .filter(({ a, b, kind, score }) => {
        if (score < WEAKEST || counts[kind] === MOST_OF_A_KIND) return false;
        const id = pairId(termOf(a.text), termOf(b.text));
        if (seen.has(id)) return false;
        seen.add(id);
        return ++counts[kind];
      })
      .sort((x, y) => y.score - x.score)
      .map(({ a, b, kind, score }) => ({ a: a.text, b: b.text, kind, score, countA: a.count, countB: b.count }))
  );
}

/** Articles that hold a text as it is spelled, which a search for its terms would not tell from its rivals. */
export function examplesOf(model: Model, text: string, count: number): { hits: Hit[]; matcher: Matcher } {
  const { corpus, index, vocabulary } = model;
  const keys = wordsIn(text).map(({ key }) => index.lexicon.keys.find(key));
  const [first] = findTerms(vocabulary, text).terms;
  const scores = new Float64Array(corpus.articles.file.length);
  const { file, firstToken } = corpus.articles;
  if (first !== undefined) {
    eachArticle(postingsOf(corpus, first), (article) => {
      const { tokens } = index.files[file[article]].stream;
      const end = tokenEnd(corpus.articles, article, tokens);
      for (let at = firstToken[article]; at + keys.length <= end; at++) {
        const isThere = keys.every(
          (key, nth) =>
            index.lexicon.key(tokens[at + nth] >> WORD_SHIFT) === key && (nth === 0 || tokens[at + nth] & JOINED),
        );
        if (isThere) scores[article] = Math.max(scores[article], tokens[at] & CODE ? 1 : 2);
      }
    });
  }
  const pattern = new RegExp(`(?<![\\w-])${escapeRegExp(text).replaceAll(' ', '\\s+')}(?![\\w-])`, 'gi');
  const matcher: Matcher = (part) =>
    [...part.text.matchAll(pattern)].map(({ index: from, 0: found }) => ({
      from,
      to: from + found.length,
      term: 0,
      weight: 1,
    }));
  return { hits: bestArticles(model, scores, count), matcher };
}
