// The odds that two words name one thing: a logistic regression for each of the things that the table can say of them.
import { memo } from '../../math/memo';
import { blendVectors } from '../../measures/blend';
import type { Meanings } from '../../measures/background/meanings';
import { keynessOf } from '../../measures/background/trust';
import { describe } from '../../text/word';
import type { Snapshot } from '../snapshot';
import type { Usage } from './frames';
import { RIVALRY } from './parameters';

export interface Word extends Usage {
  text: string;
  term: number;
  /** In the table, or -1. */
  row: number;
  /** How alike its near neighbours are. Names from one template are all alike, and none stands out. */
  crowd: number;
}

interface Pair {
  /** The one in more documents, and the other. */
  usual: Word;
  rival: Word;
  /** The cosine of their contexts. */
  alike: number;
  /** The log of how many times fewer documents they share than chance would have it. */
  apart: number;
}

const endingOf = ({ text }: Word): string => /(?:ing|ed|ly|(?<!s)s)$/.exec(text)?.[0] ?? '';
const capitalShare = ({ capitalised, small }: Word): number => capitalised / (capitalised + small + 0.5);
const sentenceShare = ({ capitalised, small, sampled }: Word): number => (capitalised + small) / sampled;

const weigh = <Sign extends string>(weights: Record<Sign, number>, signs: NoInfer<Record<Sign, number>>): number =>
  (Object.keys(weights) as Sign[]).reduce((odds, sign) => odds + weights[sign] * signs[sign], 0);

/** `reactively`, `unpin` and `mousemove` are English that the table happens to lack, and nobody's coinage. */
function isDerived({ words }: Meanings, text: string): boolean {
  const isKnown = (part: string): boolean => part.length > 2 && words.ofWord(describe(part)) >= 0;
  const stem = text.replace(/(?:ed|ing|(?<!s)s)$/, '');
  const bare = [
    text.replace(/^(?:un|re|de|pre|non|sub|over|under|auto|multi|micro|\p{L}(?=.{5}))/u, ''),
    stem.replace(/(?:(?:a?t?ical)?ly|y|ic|al|er|able|ness|is[tm]|i[sz]e|i[sz]ation|ity)$/, ''),
  ];
  if ([text, stem, ...bare].some((part) => isKnown(part) || isKnown(`${part}e`))) return true;
  return [...text].some(
    (_, cut) =>
      text.length > 7 && cut > 2 && cut < text.length - 2 && isKnown(text.slice(0, cut)) && isKnown(text.slice(cut)),
  );
}

/** A function that gives a pair's log-odds, on one scale for all three cases. */
export function rivalry({ corpus, meanings, embedding }: Snapshot): (pair: Pair) => number {
  const topics = blendVectors(embedding!);
  const topicOf = memo(({ term }: Word) => topics.with(topics.vector(term)));
  const vectorOf = memo(({ row }: Word) => meanings!.words.table.cosines.vector(row));
  const isCoinage = memo(
    (word: Word) =>
      /^\p{L}{4,}$/u.test(word.text) &&
      sentenceShare(word) >= RIVALRY.minInSentences &&
      !isDerived(meanings!, word.text),
  );
  const keyness = ({ count, term }: Word): number => keynessOf(count, meanings!.facts(term).zipf, corpus.tokens.length);

  return ({ usual, rival, alike, apart }) => {
    const unknown = [usual, rival].filter(({ row }) => row < 0);
    const inTable = unknown.length === 0 ? meanings!.cosine(vectorOf(usual), vectorOf(rival)) : undefined;
    // `invoked` and `executed` are turns of phrase, not terms.
    if (inTable !== undefined && (inTable < RIVALRY.minInTable || endingOf(usual).length > 1)) return -Infinity;
    const signs = {
      prior: 1,
      alike,
      apart: Math.min(apart, RIVALRY.maxApart),
      crowd: (usual.crowd + rival.crowd) / 2,
      topic: Math.max(usual.term, rival.term) < corpus.termCount ? topicOf(usual)(rival.term) : 0,
      endingsDiffer: Number(endingOf(usual) !== endingOf(rival)),
      capitals: Math.max(capitalShare(usual), capitalShare(rival)),
    };
    if (signs.capitals > RIVALRY.maxCapitals || (inTable !== undefined && signs.topic < RIVALRY.minTopic))
      return -Infinity;
    if (inTable !== undefined)
      return weigh(RIVALRY.known, {
        ...signs,
        inTable,
        usualDocuments: Math.log(usual.documents.length),
        rivalDocuments: Math.log(rival.documents.length),
        usualKeyness: keyness(usual),
        rivalKeyness: keyness(rival),

        noun: Math.min(meanings!.facts(usual.term).noun, meanings!.facts(rival.term).noun),
      });
    const odds = weigh(RIVALRY.unknown, {
      ...signs,
      inSentences: Math.min(sentenceShare(usual), sentenceShare(rival)),
    });
    const { coinage, other } = RIVALRY.minOdds;
    if (odds < coinage || (meanings && !unknown.some(isCoinage))) return -Infinity;
    return odds - (unknown.length === 1 ? coinage : other);
  };
}
