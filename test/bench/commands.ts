import { spawnSync } from 'node:child_process';
import { cpSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { MEASURE_NAMES } from '../fixtures/engine';
import { cli, percentile, rounded } from './figures';

/** Worker threads inherit no flags, so only the main thread reports. */
const REPORT_MEMORY =
  'data:text/javascript,process.on("exit",()=>console.error("maxRSS",process.resourceUsage().maxRSS))';

/** Cold runs start with no saved index, and their time includes saving one. */
export function timeCommands(folder, scratch, { terms, path }, repeats) {
  const cache = join(scratch, 'cli-cache');
  function run(root, words, { cold = false, times = 1 } = {}) {
    const runs = Array.from({ length: times }, () => {
      if (cold) rmSync(cache, { recursive: true, force: true });
      const started = performance.now();
      const { status, stderr } = spawnSync(
        process.execPath,
        ['--import', REPORT_MEMORY, cli, '--root', root, '--cache', cache, ...words],
        { stdio: ['ignore', 'ignore', 'pipe'] },
      );
      if (status > 1) throw new Error(String(stderr));
      return { seconds: (performance.now() - started) / 1000, peakMB: /maxRSS (\d+)/.exec(stderr)[1] / 1024 };
    });
    const median = (name) =>
      rounded(
        percentile(
          runs.map((each) => each[name]),
          0.5,
        ),
      );
    return { seconds: median('seconds'), peakMB: median('peakMB') };
  }

  const tenth = join(scratch, 'tenth');
  const files = readdirSync(folder, { recursive: true })
    .sort()
    .filter((name) => statSync(join(folder, name)).isFile());
  for (const name of files.filter((_, nth) => nth % 10 === 0)) cpSync(join(folder, name), join(tenth, name));
  const small = run(tenth, ['related', terms[0]], { cold: true, times: repeats });

  const times = {};
  for (const measure of MEASURE_NAMES.toReversed()) {
    times[`cold, ${measure}`] = run(folder, ['related', terms[0], '--measure', measure], {
      cold: true,
      times: ['esa', 'blend'].includes(measure) ? repeats : 1,
    });
  }
  const warm = {
    restart: ['related', terms[0]],
    explain: ['explain', ...terms],
    search: ['search', ...terms],
    files: ['files', path],
    map: ['map'],
    competing: ['competing'],
  };
  for (const [name, words] of Object.entries(warm))
    times[name] = run(folder, words, { times: name === 'restart' ? repeats : 1 });
  const cold = times['cold, blend'];
  const figures = {
    'restart, share of cold time': rounded(times.restart.seconds / cold.seconds),
    'time, over that for a tenth of the files': rounded(cold.seconds / small.seconds),
    'memory, over that for a tenth of the files': rounded(cold.peakMB / small.peakMB),
  };
  return { times, figures };
}
