import { memo } from '../../../math/memo';
import { describe } from '../../../text/word';
import type { Snapshot } from '../../snapshot';
import type { Dictionary } from './rules';

export const dictionaryOf = memo(({ index: { lexicon, corpus }, meanings }: Snapshot): Dictionary => ({
  nounShare: (word) => meanings?.nounShareOf(describe(word)),
  isUsed: (word) => corpus.formCounts.all[lexicon.forms.find(word)] > 0,
}));
