import type { Corpus } from '../corpus/corpus';
import { ECHO, termOf } from '../corpus/entries';
import { range } from '../math/arrays';
import { top } from '../math/top';
import { CODE, WORD_SHIFT } from '../text/stream';
import { foldPath } from '../text/paths';
import type { FileRef } from './answers';
import type { Model } from './model';
import { isOffered } from './offering';

/** The articles of a folder, or all of them. */
export function articlesIn({ corpus, index }: Model, folder?: FileRef): Int32Array {
  const isInside = index.files.map(
    ({ root, path }) =>
      !folder ||
      (root === folder.root && foldPath(`/${path}/`).startsWith(foldPath(`/${folder.path}/`).replace('//', '/'))),
  );
  return Int32Array.from(range(corpus.articles.file.length)).filter(
    (article) => isInside[corpus.articles.file[article]],
  );
}

/** For each word of the lexicon, how often it stands by itself outside code. */
export function proseCounts({ index }: Model): Int32Array {
  const counts = new Int32Array(index.lexicon.words.size);
  for (const {
    stream: { tokens },
  } of index.files) {
    for (let at = 0; at < tokens.length; at++) if ((tokens[at] & CODE) === 0) counts[tokens[at] >> WORD_SHIFT]++;
  }
  return counts;
}

/** The share of a term's uses that are outside code. Phrases are only learned there. */
export function proseShare(model: Model, term: number): number {
  const words = model.vocabulary.words(term);
  const prose = model.once(proseCounts);
  const all = words.reduce((uses, word) => uses + model.corpus.wordCounts.all[word], 0);
  return all > 0 ? words.reduce((uses, word) => uses + prose[word], 0) / all : 1;
}

function spreadIn(
  { entries, articleStarts, termCount }: Corpus,
  articles: Int32Array,
  unitOf: (article: number) => number,
) {
  const counts = new Int32Array(termCount);
  const units = new Int32Array(termCount);
  const lastUnit = new Int32Array(termCount).fill(-1);
  for (const article of articles) {
    for (let at = articleStarts[article], unit = unitOf(article); at < articleStarts[article + 1]; at++) {
      const term = termOf(entries[at]);
      if (term >= termCount || entries[at] & ECHO) continue;
      counts[term]++;
      units[term] += Number(lastUnit[term] !== unit);
      lastUnit[term] = unit;
    }
  }
  return { counts, units };
}

/**
 * The terms that tell most about some articles: those that are frequent and yet gather in fewer documents than
 * scattering them would give (residual idf). Words such as `use` and `example` are frequent but scattered.
 */
export function keyTerms(
  model: Model,
  count: number,
  articles = articlesIn(model),
): { term: number; count: number; score: number }[] {
  const { corpus, vocabulary } = model;
  const documents = new Set(articles.map((article) => corpus.articles.document[article])).size;
  const unitCount = documents >= 10 ? documents : articles.length;
  const { counts, units } = spreadIn(corpus, articles, (article) =>
    documents >= 10 ? corpus.articles.document[article] : article,
  );
  const wanted = Math.sqrt(unitCount) / 2;
  const scores = Float64Array.from(counts, (uses, term) => {
    if (uses === 0) return 0;
    const scattered = unitCount * (1 - Math.exp(-uses / unitCount));
    const gathering = Math.max(0.02, Math.log(scattered / units[term]) + 0.1);
    const breadth = (units[term] / (units[term] + wanted)) ** 2 * (1.05 - units[term] / unitCount);
    return gathering ** 2 * Math.sqrt(uses) * breadth;
  });
  // Names from code examples are bursty too, but a term that the prose also uses says more.
  const candidates = top(scores, 4 * count + 50).filter((term) => isOffered(vocabulary, term));
  for (const term of candidates) scores[term] *= Math.min(1, 0.3 + 2 * proseShare(model, term));
  candidates.sort((a, b) => scores[b] - scores[a] || a - b);
  const pieces = new Set(
    candidates.flatMap((whole) => vocabulary.parts(whole).filter((part) => counts[whole] >= 0.6 * counts[part])),
  );
  return candidates
    .filter((term) => !pieces.has(term))
    .slice(0, count)
    .map((term) => ({ term, count: counts[term], score: scores[term] }));
}
