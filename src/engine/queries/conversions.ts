import { scoreCounts } from '../../analysis/matrix';
import type { Conversions, Handlers } from '../../protocol/requests';
import { decode } from '../../scan/decode';
import { importGarganText } from '../../store/gargantext';
import { addToTermFile, removeFromTermFile } from '../../store/term-file';
import { decodeTermFile } from '../indexing/workspace-lists';
import { Job } from '../threads/cooperative';

export const conversions = (signal?: AbortSignal) =>
  ({
    // The graph libraries are loaded only when they are needed.
    formatMap: async (map, format) => (await import('../../analysis/export/map-formats')).formatMap(map, format),
    scoreCounts: async (counts, measure) =>
      (await new Job(signal).run(scoreCounts(counts, measure))).map((row) => [...row]),
    decodeTermFile,
    addToTermFile,
    removeFromTermFile,
    readGarganText: (bytes, encoding) => importGarganText(decode(bytes, encoding)),
  }) satisfies Handlers<Conversions>;
