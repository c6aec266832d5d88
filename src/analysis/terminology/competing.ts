import { eachPassage, postingsOf } from '../../corpus/tokens';
import { wordEnd } from '../../corpus/segmenter';
import { findTerms } from '../../corpus/lookup';
import type { Steps } from '../../math/steps';
import { escapeRegExp } from '../../text/patterns';
import { CODE, FORM_SHIFT } from '../../text/stream';
import { normalFormOf } from '../../text/word';
import { wordsIn } from '../../text/words-in';
import type { Competing } from '../../protocol/answers';
import type { Hits } from '../excerpts/excerpt';
import type { Matcher } from '../excerpts/matchers';
import type { Snapshot } from '../snapshot';
import { bestPassages } from '../search/concordance';
import { competingAbbreviations } from './abbreviations';
import { competingRenames } from './renames';
import { competingSpellings } from './spellings';
import { competingSynonyms } from './synonyms';
import { joinedIn, phraseEnd } from '../../corpus/phrase-matcher';
import { usualSpellings } from './uses';

const MAX_OF_A_KIND = 100;
const KINDS = ['rename', 'spelling', 'abbreviation', 'synonym'];

const pairId = (a: string, b: string): string => [normalFormOf(a), normalFormOf(b)].sort().join('\n');

/** One everyday word beside a name was cut from a longer name, as `official` is from `Vue - Official`. */
const isWordForName = (...texts: string[]): boolean =>
  [/^\p{Ll}+$/u, /^\p{Lu}\p{Ll}+$/u].every((shape) => texts.some((text) => shape.test(text)));

/** The pairs that name one thing in two ways, likeliest first, less those that the term lists have settled. */
export function* competing(snapshot: Snapshot): Steps<Competing[]> {
  const { dismissed, groups, preferred } = snapshot.index.lists;
  const settled = [...dismissed, ...groups, ...preferred.map(({ use, insteadOf }) => [use, ...insteadOf])];
  const termOf = (text: string): string => {
    const { whole } = findTerms(snapshot.vocabulary, text);
    return whole >= 0 ? snapshot.vocabulary.normalForm(whole) : text;
  };
  const seen = new Set(
    settled.flatMap((terms) => terms.flatMap((a) => terms.map((b) => pairId(termOf(a), termOf(b))))),
  );
  const found = [
    ...(yield* competingRenames(snapshot)),
    ...(yield* competingSpellings(snapshot)),
    ...(yield* competingAbbreviations(snapshot)),
    ...(yield* competingSynonyms(snapshot)),
  ];
  const counts = { rename: 0, spelling: 0, abbreviation: 0, synonym: 0 };
  const shown = found
    // A pair that is found twice takes the kind that says more, which is the earlier.
    .sort((x, y) => KINDS.indexOf(x.kind) - KINDS.indexOf(y.kind) || y.score - x.score)
    .filter(({ a, b, kind }) => {
      if (counts[kind] === MAX_OF_A_KIND) return false;
      const id = pairId(termOf(a.text), termOf(b.text));
      if (seen.has(id)) return false;
      seen.add(id);
      return ++counts[kind];
    })
    .sort((x, y) => y.score - x.score);
  const texts = yield* usualSpellings(
    snapshot.index,
    shown.flatMap(({ a, b }) => [a.text, b.text]),
  );
  return shown
    .map(({ a, b, kind, score }, nth) => ({
      a: texts[2 * nth],
      b: texts[2 * nth + 1],
      kind,
      score,
      countA: a.count,
      countB: b.count,
    }))
    .filter(({ a, b, kind }) => kind !== 'rename' || !isWordForName(a, b));
}

/** Passages that hold a text as it is spelled, which a search for its terms would not tell from its rivals. */
export function examplesOf(snapshot: Snapshot, text: string, count: number): Hits {
  const { corpus, index, vocabulary } = snapshot;
  const normalForms = wordsIn(text).map(({ normalForm }) => index.lexicon.normalForms.find(normalForm));
  const [first] = findTerms(vocabulary, text).terms;
  const scores = new Float64Array(corpus.passages.file.length);
  const { file, firstWord } = corpus.passages;
  if (first !== undefined) {
    eachPassage(postingsOf(corpus, first), (passage) => {
      const { words } = index.files[file[passage]].stream;
      const end = wordEnd(corpus.passages, passage, words);
      const run = {
        continues: joinedIn(words, end),
        matches: (at: number, nth: number) => index.lexicon.normalForm(words[at] >> FORM_SHIFT) === normalForms[nth],
      };
      for (let at = firstWord[passage]; at < end; at++)
        if (phraseEnd(run, at, normalForms.length) >= 0)
          scores[passage] = Math.max(scores[passage], words[at] & CODE ? 1 : 2);
    });
  }
  const pattern = new RegExp(`(?<![\\w-])${escapeRegExp(text).replaceAll(' ', '\\s+')}(?![\\w-])`, 'gi');
  const match: Matcher = (part) =>
    [...part.text.matchAll(pattern)].map(({ index: from, 0: found }) => ({
      from,
      to: from + found.length,
      term: 0,
      weight: 1,
    }));
  return { hits: bestPassages(snapshot, scores, count), match };
}
