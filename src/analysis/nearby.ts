import { eachArticle, echoesOf, postingsOf } from '../corpus/entries';
import { findTerms } from '../corpus/lookup';
import { TF } from '../corpus/spread';
import { top } from '../math/top';
import type { Measure } from '../measures/measure';
import type { Page } from '../text/page';
import { countLines } from '../text/rows';
import type { FileRef } from './answers';
import { fileVectors } from './file-vectors';
import { linksOf } from './links';
import type { Model } from './model';
import { bestArticles, type Hits } from './places';
import { idf } from './query';
import { widen } from './search';

/** A text is compared by its most telling terms. The rest would cost most of the time and change little. */
const TELLING_TERMS = 150;
const LONGEST_TEXT = 20_000;
/** How much shared links can raise a score. */
const LINK_WEIGHT = 0.6;

function mostTelling(weights: Map<number, number>, rarity: (term: number) => number): Map<number, number> {
  const all = [...weights];
  return new Map(
    top(
      all.map(([term, weight]) => weight * rarity(term)),
      TELLING_TERMS,
    ).map((nth) => all[nth]),
  );
}

export interface RelatedFile extends FileRef {
  score: number;
  linked: boolean;
}

/** The files nearest to an indexed one, by their terms and by the links that they share. */
export function relatedFiles(model: Model, file: number, count: number): RelatedFile[] {
  const vectors = model.once(fileVectors);
  const links = model.once(linksOf);
  const terms = mostTelling(vectors.termsOf(file), (term) => vectors.idf[term]);
  const wlm = links.wlm(file);
  const scores = vectors
    .compare(terms)
    .map((score, other) => (other === file ? 0 : score * (1 + LINK_WEIGHT * wlm[other]) + 0.1 * wlm[other]));
  return top(scores, count).map((other) => {
    const { root, path } = model.index.files[other];
    return {
      root,
      path,
      score: Math.tanh(scores[other]),
      linked: links.from[file].includes(other) || links.to[file].includes(other),
    };
  });
}

export interface Selection {
  /** The whole document as it is in the editor, saved or not. */
  page: Page;
  from: number;
  to: number;
  file?: FileRef;
}

/** The passages nearest to a text: the sum of its terms' ESA vectors, with the blend's neighbours of the most telling. */
export function relatedPassages(
  model: Model,
  blend: Measure,
  { page, from, to, file }: Selection,
  count: number,
): Hits {
  const { corpus, vocabulary } = model;
  const { articles, articleStarts } = corpus;
  const uses = new Map<number, number>();
  for (const term of findTerms(vocabulary, page.slice(from, Math.min(to, from + LONGEST_TEXT))).terms)
    uses.set(term, (uses.get(term) ?? 0) + 1);
  const own = mostTelling(new Map([...uses].map(([term, each]) => [term, 1 + Math.log(each)])), (term) =>
    idf(model, term),
  );
  const terms = widen(model, blend, own);

  const scores = new Float64Array(articles.file.length);
  let square = 0;
  for (const [term, weight] of terms) {
    const factor = weight * idf(model, term) ** 2;
    square += weight * factor;
    for (const postings of [postingsOf(corpus, term), echoesOf(corpus, term)])
      eachArticle(postings, (article, each) => (scores[article] += factor * TF[each]));
  }

  const links = model.once(linksOf);
  const source = file ? model.fileNumber(file) : -1;
  const wlm = source >= 0 ? links.wlm(source) : undefined;
  const [firstLine, lastLine] = [countLines(page.text, 0, from), countLines(page.text, 0, to)];
  const isOnlyFile = model.index.files.length === 1;
  for (let article = 0; article < scores.length; article++) {
    if (scores[article] === 0) continue;
    const other = articles.file[article];
    // The reader has the rest of this file open already, unless it is all there is.
    const isOwn =
      other === source &&
      (!isOnlyFile || (articles.firstLine[article] <= lastLine && articles.lastLine[article] >= firstLine));
    const length = Math.sqrt(square * (30 + articleStarts[article + 1] - articleStarts[article])) * 4;
    scores[article] = isOwn ? 0 : Math.tanh((scores[article] / length) * (1 + LINK_WEIGHT * (wlm?.[other] ?? 0)));
  }
  const linked = new Set([
    ...(file
      ? links.resolve(
          file,
          page.links.map(({ target }) => target),
        )
      : []),
    ...(links.to[source] ?? []),
  ]);
  const hits = bestArticles(model, scores, count).map((hit) => ({
    ...hit,
    linked: linked.has(articles.file[hit.article]),
  }));
  return {
    hits,
    terms: new Map(
      [...terms]
        .map(([term, weight]) => [term, weight * idf(model, term)] as const)
        .sort((a, b) => b[1] - a[1])
        .slice(0, 12),
    ),
  };
}
