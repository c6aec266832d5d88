// What is ranked by: the words that someone typed, or the most telling terms of a text.
import { findTerms } from '../../../corpus/lookup';
import { usesOf } from '../../../corpus/tokens';
import { dampened } from '../../../corpus/frequencies';
import { ratio } from '../../../math/arrays';
import { type Steps } from '../../../math/steps';
import { top } from '../../../math/top';
import { LANGUAGES } from '../../../text/languages';
import { withReading } from '../../../text/readings';
import { stemOf } from '../../../text/loose';
import { COMPOUND, describe, type WordFacts } from '../../../text/word';
import { numbersIn, wordsIn, type PlacedWord } from '../../../text/words-in';
import type { Snapshot } from '../../snapshot';
import { contentOf, namesOf } from '../names';
import { postingsOfNumber } from '../numbers';
import { FORMS, NEARBY, QUERY, RELATED } from '../parameters';
import { rarityOf } from '../units';
import { codesEndingIn, formsOf } from './forms';
import { addRelated } from './related';
import { addForms, addGuesses, addStandIn, soughtOf, termOfText, type Sought } from './sought';

export interface Query {
  /** In the order of the text. */
  sought: Sought[];
  /** The words that may be names in code, each with how surely its definition is wanted. */
  symbols: (PlacedWord & { strength: number; owner?: string })[];
  /** The share of stop words, which tells a sentence from a list of keywords. Absent for a text that was not typed as a query. */
  stopShare?: number;
}

/** The most telling first. */
function mostTelling({ corpus }: Snapshot, sought: Sought[], count: number): Sought[] {
  const worth = sought.map(({ share, term }) => share * (term >= 0 ? rarityOf(corpus, term) : RELATED.unseenRarity));
  return top(worth, count).map((nth) => sought[nth]);
}

/** A few words show no language, so one that is no term is read as the workspace reads it: `des` may be a stop word. */
function inLanguageOf(snapshot: Snapshot, word: PlacedWord): PlacedWord {
  const { lexicon, corpus } = snapshot.vocabulary;
  if (word.kind > COMPOUND || termOfText(snapshot, word.spelling) >= 0) return word;
  const form = LANGUAGES.map((_, reading) => lexicon.forms.find(withReading(word.normalForm, reading))).find(
    (each) => corpus.formCounts.all[each] > 0,
  );
  return form === undefined ? word : { ...word, kind: lexicon.kind(form) };
}

/** In `Table::Open` the last name is the one wanted, and the other its owner. In a sentence, a word must look like a name. */
function symbolsIn(text: string, words: PlacedWord[]): Query['symbols'] {
  const { inSentence, plain } = QUERY.symbol;
  const name = text.trim().replace(/^(?:class|def|func(?:tion)?|fn|struct|interface|type|enum) /, '');
  if (/\s/.test(name))
    return words
      .filter(({ parts, spelling }, nth) => parts || (nth > 0 && /^\p{Lu}/u.test(spelling)))
      .map((word) => ({ ...word, strength: inSentence }));
  const owner = /\w(?:[.#]|::|->)\w/.test(name) ? words.at(-2)?.normalForm : undefined;
  return words.slice(-1).map((word) => ({ ...word, owner, strength: /^\p{Ll}+$/u.test(text.trim()) ? plain : 1 }));
}

/** Lets a phrase, and two words written as one, stand in for each of the words. */
function addJoined(snapshot: Snapshot, text: string, words: PlacedWord[], soughtAt: Map<PlacedWord, Sought>): void {
  const { vocabulary } = snapshot;
  const add = (from: number, to: number, term: number, closeness: number): void =>
    soughtAt.forEach((sought, word) => word.from >= from && word.to <= to && addStandIn(sought, term, closeness));
  for (const { from, to, term, words: width } of findTerms(vocabulary, text).uses)
    // The words of a phrase that was learned count already. Those of a group's other members do not.
    if (width > 1)
      add(from, to, term, vocabulary.corpus.labels.has(vocabulary.corpus.normalFormOfTerm[term]) ? 1 : FORMS.phrase);
  words.slice(1).forEach((second, nth) => {
    const first = words[nth];
    if (!second.joined || first.kind > COMPOUND) return;
    const term = termOfText(snapshot, first.spelling + second.spelling);
    const joined = term >= 0 ? vocabulary.normalForm(term) : first.normalForm + second.normalForm;
    for (const each of formsOf(vocabulary, joined).respelled) add(first.from, second.to, each, FORMS.respelled);
  });
}

function soughtNumbers(snapshot: Snapshot, text: string): Sought[] {
  const longest = new Map(numbersIn(text).map((number) => [number.from, number]));
  return [...longest.values()].slice(0, QUERY.mostNumbers).map(({ hash, from, to }) => {
    const word = text.slice(from, to);
    const sought = soughtOf(snapshot, word, describe(word), -1);
    // `3d` is how people type `3D`, which is a word.
    addStandIn(sought, termOfText(snapshot, word.toUpperCase()), 1);
    for (const term of codesEndingIn(snapshot.vocabulary, word)) addStandIn(sought, term, FORMS.respelled);
    return { ...sought, row: -1, share: QUERY.number, number: { hash, postings: postingsOfNumber(snapshot, hash) } };
  });
}

export function* typedQuery(snapshot: Snapshot, text: string): Steps<Query> {
  const names = yield* namesOf(snapshot);
  const words = wordsIn(text).map((word) => inLanguageOf(snapshot, word));
  const numbers = soughtNumbers(snapshot, text);
  const content = numbers.length > 0 ? words.filter(({ kind }) => kind <= COMPOUND) : contentOf(words);
  const byStem = new Map<string, Sought>();
  const isNowhere = ({ standIns, stem }: Sought): boolean =>
    !names.has(stem) && [...standIns.values()].every(({ closeness }) => closeness < FORMS.respelled);

  function seek(word: string, facts: WordFacts, isPart: boolean, isBeingTyped: boolean): Sought {
    const term = termOfText(snapshot, word);
    const before = byStem.get(stemOf(facts.normalForm));
    if (before) {
      addStandIn(before, term, 1);
      return Object.assign(before, { share: before.share * QUERY.repeated });
    }
    const sought = Object.assign(soughtOf(snapshot, word, facts, term), { isPart });
    if (isPart) sought.share *= QUERY.part;
    byStem.set(sought.stem, sought);
    if (facts.kind > COMPOUND) return sought;
    addForms(snapshot, sought, facts);
    if (isNowhere(sought) && content.length <= QUERY.mostWordsToGuess)
      addGuesses(snapshot, names, sought, facts.normalForm, isBeingTyped);
    return sought;
  }

  const soughtAt = new Map<PlacedWord, Sought>();
  for (const word of content) {
    const whole = seek(word.spelling, word, false, word.to === text.length);
    soughtAt.set(word, whole);
    // An identifier that is nowhere leaves it to its parts.
    const isMissing = word.parts !== undefined && isNowhere(whole);
    if (isMissing) byStem.delete(whole.stem);
    for (const part of word.parts ?? []) seek(part, describe(part), !isMissing, false);
    yield;
  }
  addJoined(snapshot, text, words, soughtAt);
  const telling = mostTelling(snapshot, [...byStem.values()], QUERY.mostWords);
  yield* addRelated(snapshot, telling.slice(0, RELATED.mostWords));
  const sought = [...byStem.values()].filter((each) => telling.includes(each));
  return {
    sought: [...sought, ...numbers],
    symbols: symbolsIn(text, words),
    stopShare: 1 - ratio(content.length, words.length),
  };
}

/** From the uses of each term in a text. */
export function* textQuery(snapshot: Snapshot, uses: Map<number, number>): Steps<Query> {
  const { corpus, vocabulary } = snapshot;
  const terms = [...uses.keys()];
  const salient = top(
    // A term of this text alone can join it to no other.
    terms.map((term) => (usesOf(corpus, term).length > 1 ? dampened(uses.get(term)!) * rarityOf(corpus, term) : 0)),
    NEARBY.salientTerms,
  ).map((nth) => {
    const [term, label] = [terms[nth], vocabulary.normalForm(terms[nth])];
    const sought = soughtOf(snapshot, label, describe(label), term);
    sought.share *= dampened(uses.get(term)!);
    return sought;
  });
  yield* addRelated(snapshot, mostTelling(snapshot, salient, NEARBY.expandedTerms));
  return { sought: salient, symbols: [] };
}
