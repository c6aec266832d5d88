import { eachRow, type CountMatrix } from '../corpus/count-matrix';
import type { Steps } from '../math/steps';
import type { Measure, MeasureDefinition } from './measure';
import { sharedContexts, type Weight } from './shared-contexts';

/** Nearly every count is small, and a lookup is several times faster than a logarithm. */
const LOG = Float64Array.from({ length: 4096 }, (_, count) => Math.log(count));
/** A pair at exactly chance has weight 0, whatever the logarithms' rounding says. */
const ROUNDING = 1e-12;

/**
 * Positive pointwise mutual information (PPMI): `w_ik = max(0, ln(To * n_ik / (s_i * s_k)))`, where To sums every cell
 * and s_i sums row i without its diagonal.
 */
export function logWeight(total: number, sums: Float64Array): Weight {
  const logTotal = Math.log(total);
  const logSums = sums.map(Math.log);
  return (count, i, k) => {
    const weight = (count < LOG.length ? LOG[count] : Math.log(count)) + logTotal - (logSums[i] + logSums[k]);
    return weight * Number(weight > ROUNDING);
  };
}

/** Shared contexts with `logWeight`. */
function* logSim(counts: CountMatrix): Steps<Measure> {
  const sums = new Float64Array(counts.size);
  let total = 0;
  yield* eachRow(counts, (cells, i) => {
    let [own, others] = [0, 0];
    for (let at = 0; at < cells.length; at += 2) {
      if (cells[at] === i) own = cells[at + 1];
      else others += cells[at + 1];
    }
    sums[i] = others;
    total += own + others;
  });
  return sharedContexts(counts, logWeight(total, sums));
}

export const logSimDefinition: MeasureDefinition = {
  name: 'logsim',
  title: 'LogSim',
  finds: 'Terms that keep the same company; favours broader ones',
  create: ({ counts }) => logSim(counts()),
  ofCounts: logSim,
  mapsOwnCounts: true,
};
