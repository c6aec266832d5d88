import { wordEnd } from '../../corpus/segmenter';
import { GLUED, IN_HEADING, passageOf, postingsOf, SPAN, tokenAt } from '../../corpus/tokens';
import { ratio, sampleOf } from '../../math/arrays';
import { memo } from '../../math/memo';
import { formatOf } from '../../text/formats';
import { isTestPath } from '../../text/paths';
import { CODE, FORM_SHIFT, TAG } from '../../text/stream';
import type { Index, Snapshot } from '../snapshot';

const [SAMPLES, NEARLY_ALL] = [12, 150];
const KEPT = 5000;

/** Shares of a term's uses. */
interface Traits {
  inTests: number;
  inHeadings: number;
  inCode: number;
  inTags: number;
  /** Right before another word of a run, as `deep` is in `deep learning`. */
  asModifier: number;
}

const testFiles = memo(({ files }: Index) => {
  const isTest = files.map(({ path }) => isTestPath(path) && !formatOf(path)?.prose);
  return isTest.includes(true) ? isTest : undefined;
});

function traits({ corpus, vocabulary, index }: Snapshot, term: number): Traits {
  const { tokens, passages } = corpus;
  const postings = postingsOf(corpus, term);
  // A sample could miss the one definition of a name that the tests call often, or the one heading that it has.
  const isTest = testFiles(index);
  let [inTests, inHeadings] = [0, 0];
  for (const posting of sampleOf(postings, NEARLY_ALL)) {
    if (isTest?.[passages.file[passageOf(posting)]]) inTests++;
    if (tokens[tokenAt(corpus, posting)] & IN_HEADING) inHeadings++;
  }

  const uses = sampleOf(postings, SAMPLES);
  const forms = vocabulary.forms(term);
  let [modifiers, words, inCode, inTags] = [0, 0, 0, 0];
  for (const posting of uses) {
    const passage = passageOf(posting);
    let next = tokenAt(corpus, posting) + 1;
    while (tokens[next] & SPAN) next++;
    if (tokens[next] & GLUED) modifiers++;
    // Only the streams tell what is code or a tag.
    const stream = index.files[passages.file[passage]].stream.words;
    for (let at = passages.firstWord[passage], end = wordEnd(passages, passage, stream); at < end; at++) {
      if (!forms.includes(stream[at] >> FORM_SHIFT)) continue;
      words++;
      if (stream[at] & CODE) inCode++;
      if (stream[at] & TAG) inTags++;
    }
  }
  return {
    inTests: ratio(inTests, Math.min(NEARLY_ALL, postings.length)),
    inHeadings: ratio(inHeadings, Math.min(NEARLY_ALL, postings.length)),
    inCode: ratio(inCode, words),
    inTags: ratio(inTags, words),
    asModifier: modifiers / (uses.length + 0.5),
  };
}

export const traitsIn = memo((snapshot: Snapshot) => memo((term: number) => traits(snapshot, term), KEPT));
