import { coals } from './coals';
import { logSim } from './logsim';
import { prox } from './prox';

/** The measures that need nothing but a matrix of counts. */
export const OF_COUNTS = { prox, logsim: logSim, coals };
