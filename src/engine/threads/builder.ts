import type { TermMap } from '../../protocol/answers';
import type { MapInput } from '../../analysis/map/input';
import { createFitter } from '../../measures/embedding/fit';
import { createScanner, type ScanJob, type ScanResult } from '../../scan/read';
import { handOver } from './rpc';

/** The heavy jobs. They run on build threads, or on the calling thread where the job is smaller than a thread's start. */
export function createBuilder() {
  const scan = createScanner();
  return {
    ...createFitter(),
    scan(job: ScanJob): ScanResult {
      const result = scan(job);
      return handOver(
        result,
        result.streams.flatMap((stream) =>
          typeof stream === 'string' ? [] : [stream.words.buffer, stream.lines.buffer],
        ),
      );
    },
    // The graph libraries are loaded only by the thread that draws.
    drawMap: async (input: MapInput): Promise<TermMap> => (await import('../../analysis/map/drawing')).drawMap(input),
  };
}

export type Builder = ReturnType<typeof createBuilder>;
