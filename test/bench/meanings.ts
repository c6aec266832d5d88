// Checks of the background table, and that the workspace has the last word on what its terms mean.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseQuery } from '../../src/analysis/query';
import { readPairs } from '../../src/cli/pairs';
import { countOf } from '../../src/corpus/tokens';
import { range } from '../../src/math/arrays';
import { readEnglish } from '../../src/measures/background/english';
import { englishWords } from '../fixtures/english';
import { madeUpWords } from '../fixtures/notes';
import { dist, evenlySpaced, mean, percentile, spearman } from './figures';
import { snapshotOf } from './snapshot';
import { argument, folder, indexed, indexedCopy, readAll, shuffled } from './workspaces';

const ROUNDS = 10;
const EVERYDAY =
  'banana garden kitchen pillow tiger wedding guitar river doctor candle soldier blanket carrot castle rabbit uncle jacket volcano butter harbor pencil sofa lemon nurse tractor dolphin violin sausage'.split(
    ' ',
  );

const prose = (text) => text.replace(/^---\n[^]*?\n---\n|```[^]*?```|\$\$[^]*?\$\$|\]\([^)]*\)|<[^>]*>/g, ' ');
const listOf = async (service, word, context) =>
  (await service.related(word, 'blend', 10, context)).related.map(({ term }) => term.toLowerCase());
const shared = (list, other) => list.filter((term) => other.includes(term)).length;
const pattern = (words) => new RegExp(`\\b(${words.join('|')})(s?)\\b`, 'gi');
const renamed = (text, names) =>
  text.replace(pattern([...names.keys()]), (_, word, plural) => names.get(word.toLowerCase()) + plural);
const copyWith = (files, names) => indexedCopy(files.map(({ path, text }) => ({ path, text: renamed(text, names) })));

/** Nouns with 15 uses or more that are ten times commoner in the folder than in English, and that have a list. */
async function jargonOf(files, original) {
  const bytes = readFileSync(join(dist, 'english.bin'));
  const [english, rows] = [readEnglish(bytes), new Map(englishWords(bytes).map((word, row) => [word, row]))];
  const words = files.flatMap(
    ({ text }) =>
      prose(text)
        .toLowerCase()
        .match(/\p{L}+/gu) ?? [],
  );
  const counts = new Map();
  for (const word of words) counts.set(word, (counts.get(word) ?? 0) + 1);
  const jargon = [];
  for (const [word, count] of counts) {
    const { zipf, noun } = rows.has(word)
      ? english.facts(rows.get(word))
      : { zipf: 2, noun: Number(!/(?:s|ed|ing)$/.test(word)) };
    if (count < 15 || word.length < 4 || noun < 0.6 || count < 10 * words.length * 10 ** (zipf - 9)) continue;
    const { uses, documents, related } = await original.related(word, 'blend', 10);
    // Renaming would miss the uses in identifiers and in other forms.
    if (
      documents > 2 &&
      related.length > 2 &&
      uses < 1.3 * files.reduce((all, { text }) => all + (text.match(pattern([word]))?.length ?? 0), 0)
    )
      jargon.push(word);
  }
  return { jargon: shuffled(jargon), unused: EVERYDAY.filter((word) => !counts.has(word)) };
}

export const MEANING_CHECKS = {
  /** What `npm run evaluate` gives for a file of ratings, but for the table alone, among the folder's terms. */
  async table() {
    const snapshot = await snapshotOf(folder);
    const { corpus, meanings } = snapshot;
    const rated = readPairs(argument).map(([a, b, rating]) => ({
      terms: [a, b].map((text) => parseQuery(snapshot, text).terms[0]),
      rating: Number(rating),
    }));
    const known = rated.filter(({ terms }) => !terms.includes(undefined));
    const vectorOf = (term) => meanings.ofTerm(term).general;
    const floor = percentile(
      rated.map(({ rating }) => rating),
      0.75,
    );
    const close = known.filter(
      ({ terms: [a, b], rating }) => rating >= floor && a !== b && countOf(corpus, a) > 1 && countOf(corpus, b) > 1,
    );
    const finds = (a, b) => meanings.nearest(vectorOf(a), 11).includes(b);
    return {
      spearman: spearman(
        known.map(({ terms }) => meanings.cosine(...terms.map(vectorOf))),
        known.map(({ rating }) => rating),
      ),
      usedTwice: mean(close.flatMap(({ terms: [a, b] }) => [finds(a, b), finds(b, a)])),
    };
  },

  /** The share of its list that a term of jargon keeps when it is renamed to an everyday word. A common one has 50 uses. */
  async renamed() {
    const [files, original] = [readAll(), await indexed(folder)];
    const { jargon, unused } = await jargonOf(files, original);
    const [kept, ofCommon] = [[], []];
    for (const round of range(ROUNDS)) {
      const words = jargon.slice(8 * round, 8 * round + Math.min(8, unused.length));
      const names = new Map(
        shuffled(unused)
          .slice(0, words.length)
          .map((name, nth) => [words[nth], name]),
      );
      const copy = words.length > 0 && (await copyWith(files, names));
      for (const [word, name] of names) {
        const [before, after] = [await listOf(original, word), await listOf(copy, name)];
        kept.push(
          shared(
            before.map((term) => renamed(term, names)),
            after,
          ) / before.length,
        );
        if ((await original.related(word, 'esa', 1)).uses >= 50) ofCommon.push(kept.at(-1));
      }
    }
    return { terms: kept.length, kept: mean(kept), common: ofCommon.length, keptByCommon: mean(ofCommon) };
  },

  /**
   * Merges pairs of unrelated terms into one word each, and takes five sentences of each term out of the text. Gives the
   * share of those whose list is more like their own term's than the other's, and `inPlace` with the sentences left in.
   * `steady` is the share of its list that a
   * term which was not merged keeps in such a sentence.
   */
  async merged() {
    const [files, original] = [readAll(), await indexed(folder)];
    const { jargon } = await jargonOf(files, original);
    const sentences = files.flatMap(({ text }) => prose(text).match(/\p{Lu}[^.\n]{60,300}\./gu) ?? []);
    const [right, inPlace, steady] = [[], [], []];
    for (const round of range(ROUNDS)) {
      const [names, cases] = [new Map(), []];
      for (const name of madeUpWords(5, round + 1)) {
        const pair = jargon.splice(0, 2);
        const lists = await Promise.all(pair.map((word) => listOf(original, word)));
        if (pair.length < 2 || shared([pair[0], ...lists[0]], [pair[1], ...lists[1]]) > 0) continue;
        for (const [nth, word] of pair.entries()) {
          names.set(word, name);
          const own = sentences.filter((text) => pattern([word]).test(text) && !pattern([pair[1 - nth]]).test(text));
          cases.push(
            ...evenlySpaced(own, 5).map((sentence) => ({
              word,
              name,
              sentence,
              own: lists[nth],
              other: lists[1 - nth],
            })),
          );
        }
      }
      if (names.size === 0) continue;
      const cut = (text) => cases.reduce((rest, { sentence }) => rest.replace(sentence, ''), text);
      const copy = await copyWith(
        files.map(({ path, text }) => ({ path, text: cut(text) })),
        names,
      );
      const whole = await copyWith(files, names);
      for (const { word, name, sentence, own, other } of cases) {
        const isRight = async (service) => {
          const list = await listOf(service, name, renamed(sentence, names));
          const [hits, misses] = [own, other].map((terms) =>
            shared(
              list,
              terms.map((term) => renamed(term, names)),
            ),
          );
          return hits > misses;
        };
        right.push(await isRight(copy));
        inPlace.push(await isRight(whole));
        steady.push(shared(own, await listOf(original, word, sentence)) / own.length);
      }
    }
    return { sentences: right.length, right: mean(right), inPlace: mean(inPlace), steady: mean(steady) };
  },

  /**
   * Adds a note: a stretch of an existing one with its sentences in reverse, and two new words put into three or four of
   * them. Gives the share of those words that have their partner among their first three terms.
   */
  async coined() {
    const files = readAll();
    const notes = shuffled(
      files.map(({ text }) => prose(text).match(/\p{Lu}[^.\n]{50,300}\./gu) ?? []).filter((found) => found.length >= 8),
    ).slice(0, 20);
    const words = madeUpWords(2 * notes.length);
    const insert = (sentence, word) => {
      const parts = sentence.split(' ');
      return parts.toSpliced(shuffled(range(parts.length))[0], 0, `the ${word}`).join(' ');
    };
    const added = notes.map((sentences, nth) => {
      const lines = sentences
        .slice(0, 8)
        .reverse()
        .map((sentence, line) =>
          line % 2 || line > 4 + 2 * (nth % 2)
            ? `So ${sentence}`
            : insert(insert(sentence, words[2 * nth]), words[2 * nth + 1]),
        );
      return { path: `new-${nth}.md`, text: `${lines.slice(0, 4).join(' ')}\n\n${lines.slice(4).join(' ')}\n` };
    });
    const copy = await indexedCopy([...files, ...added]);
    const found = await Promise.all(
      words.map(async (word, nth) => (await listOf(copy, word)).slice(0, 3).includes(words[nth ^ 1])),
    );
    return { words: words.length, found: mean(found) };
  },
};
