import type { Corpus } from '../corpus/corpus';
import { countMatrix, type CountMatrix } from '../corpus/count-matrix';
import { countRamp } from '../corpus/windows';
import type { Steps } from '../math/steps';
import { blend } from './blend';
import { coals } from './coals';
import { coalsSvd } from './coals-svd';
import { esa } from './esa';
import { logSim } from './logsim';
import type { Measure } from './measure';
import type { MeasureName } from './names';
import { prox } from './prox';
import type { Embedding } from './embedding/embedding';

export interface MeasureInput {
  corpus: Corpus;
  /** The counts that prox and LogSim share. */
  counts(): CountMatrix;
  /** Absent until the SVD has been fitted. */
  embedding?: Embedding;
}

/** A measure that needs a pass over the whole matrix of counts comes as steps. */
export const CREATE_MEASURE: Record<MeasureName, (input: MeasureInput) => Measure | Steps<Measure>> = {
  blend: ({ corpus, embedding }) => blend(corpus, embedding),
  esa: ({ corpus }) => esa(corpus),
  logsim: ({ counts }) => logSim(counts()),
  prox: ({ counts }) => prox(counts()),
  coals: ({ corpus }) => coals(countMatrix(corpus, countRamp)),
  'coals-svd': ({ corpus, embedding }) => coalsSvd(embedding!, corpus.termCount),
};
