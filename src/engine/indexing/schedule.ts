// Which indexing job runs when. Pure: the indexer does the work and tells what became of it.
import type { FileRef } from '../../protocol/answers';

/**
 * An `update` reads what has changed. A `rebuild` replaces a patched corpus with an exact one, and a `fit` is the SVD.
 */
export type JobName = 'update' | 'rebuild' | 'fit';

interface Schedule {
  readonly running: readonly JobName[];
  /** What the next update is to look at. */
  readonly pending?: readonly FileRef[] | 'everything';
  readonly isStopped: boolean;
}

/** What the latest snapshot lacks. */
interface Needs {
  isPatched: boolean;
  needsFit: boolean;
}

export const IDLE: Schedule = { running: [], isStopped: false };

/** Changes that come during an update gather for the next one. */
export function changed(schedule: Schedule, paths?: readonly FileRef[]): Schedule {
  const { pending = [], isStopped } = schedule;
  if (isStopped) return schedule;
  return { ...schedule, pending: paths && pending !== 'everything' ? [...pending, ...paths] : 'everything' };
}

export const stopped = (schedule: Schedule): Schedule => ({ ...schedule, pending: undefined, isStopped: true });

/** Nothing was watched meanwhile, so everything is looked at. */
export const resumed = (schedule: Schedule): Schedule => changed({ ...schedule, isStopped: false });

export const started = (schedule: Schedule, job: JobName): Schedule => ({
  ...schedule,
  running: [...schedule.running, job],
  pending: job === 'update' ? undefined : schedule.pending,
});

export const finished = (schedule: Schedule, job: JobName): Schedule => ({
  ...schedule,
  running: schedule.running.filter((each) => each !== job),
});

/**
 * The job to start now. An update starts beside the other two, which may take seconds. They wait for it, as it may
 * make their work stale, and only an exact corpus is fitted.
 */
export function nextJob(
  { running, pending, isStopped }: Schedule,
  { isPatched, needsFit }: Needs,
): JobName | undefined {
  if (isStopped || running.includes('update')) return undefined;
  const job = pending ? 'update' : isPatched ? 'rebuild' : needsFit ? 'fit' : undefined;
  return job && !running.includes(job) ? job : undefined;
}
