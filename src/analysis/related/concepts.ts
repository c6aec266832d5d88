import type { Meanings } from '../../measures/background/meanings';
import { isVague } from '../../measures/background/table';
import type { Snapshot } from '../snapshot';
import { CONCEPTS } from './parameters';
import { traitsIn } from './traits';

/** As tags, these tell how far a note has come, in the usual schemes of note-takers. */
const STATUS_WORDS =
  /^(?:status|seed|seedling|sprout|sapling|bud|budding|evergreen|fruit|draft|wip|stub|todo|to-do|done|inbox|fleeting|permanent|publish|archive|in-progress|unread|to-read|moc)$/;
/** `smith2020` and `smithArtOfDesign2015a`. */
const CITATION_KEY = /^\p{Ll}\p{L}{2,}(?:19|20)\d\d\p{L}*$/u;

/**
 * Whether a term can stand for an idea in the list of `query`. A vague word cannot, nor a citation's key, a tag that only
 * sorts notes, or what only the tests say of something that the rest of the code has too.
 */
export function isConcept(snapshot: Snapshot, meanings: Meanings, query: number, term: number): boolean {
  const { corpus, vocabulary } = snapshot;
  const { ownWordKeyness, statusTag } = CONCEPTS;
  if (isVague(meanings.facts(term)) && meanings.ofTerm(term).keyness < ownWordKeyness) return false;
  const { inTests, inTags, inCode } = traitsIn(snapshot)(term);
  if (inTests === 1 && traitsIn(snapshot)(query).inTests < 1) return false;
  if (inCode === 0 && CITATION_KEY.test(vocabulary.label(term))) return false;
  const isEverywhere = corpus.documentFrequency[term] >= statusTag.documents * corpus.documentCount;
  return inTags < statusTag.uses || !(isEverywhere || STATUS_WORDS.test(vocabulary.normalForm(term)));
}
