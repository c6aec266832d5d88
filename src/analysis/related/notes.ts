import type { Evidence, Related } from '../../protocol/answers';
import { KEYWORD, withReading } from '../../text/readings';
import { wordsIn } from '../../text/words-in';
import type { Query } from '../query';
import type { Snapshot } from '../snapshot';

const MAX_SHOWN = 60;

const NOTES: Record<Evidence, (term: string) => string | undefined> = {
  good: () => undefined,
  thin: () => 'Thin evidence: there is little to go on.',
  weak: (term) => `Nothing here is clearly related to “${term}”.`,
  rare: (term) => `“${term}” is used too seldom to tell what it is related to.`,
  unknown: (term) => `“${term}” is not in this workspace.`,
  'stop-word': (term) => `“${term}” is too common a word to be a term.`,
  empty: () => 'There is no text in this workspace to learn from.',
  pending: () => 'Kindred is still learning this workspace.',
};

/** An answer with its evidence and the note for it, but no list yet. */
export function bareAnswer(term: string, evidence: Evidence, note = NOTES[evidence]): Related {
  const label = term.length > MAX_SHOWN ? `${term.slice(0, MAX_SHOWN)}…` : term;
  return { term, label, evidence, note: note(label), uses: 0, documents: 0, related: [] };
}

/** The answer for a text in which nothing can be measured, with the true reason. */
export function unmeasured({ index: { lexicon, corpus, lists } }: Snapshot, text: string, query: Query): Related {
  if (corpus.tokens.length === 0) return bareAnswer(text, 'empty');
  if (query.whole >= 0) return bareAnswer(text, 'rare');
  const words = wordsIn(text.slice(0, MAX_SHOWN));
  if (words.length === 0)
    return bareAnswer(
      text,
      'unknown',
      (term) => `“${term}” is no term: numbers, addresses, hashes and signs are left out.`,
    );
  if (!query.hasContent) return bareAnswer(text, 'stop-word');
  const isHidden = lists.stop.some((term) => term.toLowerCase() === text.toLowerCase());
  if (isHidden) return bareAnswer(text, 'unknown', (term) => `“${term}” is hidden by the term lists.`);
  const isKeyword =
    words.length === 1 && corpus.formCounts.all[lexicon.forms.find(withReading(words[0].spelling, KEYWORD))] > 0;
  return bareAnswer(text, 'unknown', isKeyword ? (term) => `“${term}” is only a keyword of code here.` : undefined);
}
