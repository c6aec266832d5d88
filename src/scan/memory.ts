import { totalmem } from 'node:os';
import { getHeapStatistics } from 'node:v8';
import { textIfThere } from './disk';

export const MB = 1024 * 1024;

/** What a build may use, in bytes. */
export interface Memory {
  total: number;
  /** Each thread's JavaScript heap, which holds the file that it is reading. Typed arrays lie outside it. */
  heap: number;
}

/** A thread reserves far more addresses than it fills. */
const ADDRESSES_FOR_THREADS = 400 * MB;

/** What is left under one of Linux's `ulimit`s, which Node does not report. */
function leftUnder(limit: string, used: string): number {
  const most = new RegExp(`^Max ${limit} +(\\d+)`, 'm').exec(textIfThere('/proc/self/limits'))?.[1];
  const kilobytes = most && new RegExp(`^${used}:\\s+(\\d+)`, 'm').exec(textIfThere('/proc/self/status'))?.[1];
  return most ? Number(most) - 1024 * Number(kilobytes ?? 0) : Infinity;
}

/** The least of the machine's memory, a container's share and the limits of this process. */
function measure(): Memory {
  const caps = [totalmem(), process.constrainedMemory() || Infinity].map((bytes) => 0.8 * bytes);
  const limits = [leftUnder('data size', 'VmData'), leftUnder('address space', 'VmSize') - ADDRESSES_FOR_THREADS];
  return { total: Math.max(0, Math.min(...caps, ...limits)), heap: getHeapStatistics().heap_size_limit };
}

let measured: Memory | undefined;

/** Measured before the first build, as what is left later depends on the index itself. */
export const availableMemory = (): Memory => (measured ??= measure());

export const isOutOfMemory = (error: unknown): boolean =>
  /allocation failed|out of memory|ERR_WORKER_INIT_FAILED|could not allocate/i.test(String(error));
