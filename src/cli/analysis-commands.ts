import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { Argument, Option, type Command } from 'commander';
import type { Report } from '../protocol/answers';
import { MAP_DEFAULTS, MAP_FORMATS, MAX_MAP_TERMS, type ExportRequest, type MapFormat } from '../protocol/requests';
import { MEASURE_STAGES } from '../engine/service';
import { answer, NOTHING_FOUND } from './output';
import { options, pathInRoot, wholeNumber, withWorkspace } from './workspace';

const SKIPPED_SHOWN = 5;

function skippedLines({ skipped, skippedCounts }: Report): string[] {
  return Object.entries(skippedCounts).flatMap(([reason, count]) => [
    `Skipped ${count}: ${reason}`,
    ...skipped.filter((file) => file.reason === reason).map(({ path }) => `  ${path}`),
    ...(count > SKIPPED_SHOWN ? ['  … (--json lists all)'] : []),
  ]);
}

export function addAnalysisCommands(program: Command): void {
  program
    .command('index')
    .description('build or update the index, and tell what is in it')
    .action(() =>
      withWorkspace(async (engine) => {
        const report = await engine.report(options().json ? Infinity : SKIPPED_SHOWN);
        const counts = (['files', 'articles', 'terms', 'tokens'] as const).map(
          (name) => `${report[name].toLocaleString('en')} ${name}`,
        );
        answer(report, () => [
          counts.join(', '),
          report.terms > 0
            ? `Key terms: ${report.keyTerms.slice(0, 20).join(', ')}`
            : 'There is no text to learn from.',
          ...skippedLines(report),
        ]);
      }, 'embedding'),
    );

  program
    .command('map')
    .description('map the most telling terms by topic')
    .option('--terms <n>', 'how many terms', wholeNumber(MAX_MAP_TERMS), MAP_DEFAULTS.terms)
    .option('--folder <path>', 'map only this folder of the root')
    .addOption(new Option('--format <name>', 'print the whole map in this format').choices(MAP_FORMATS))
    .action(
      ({
        terms,
        folder,
        format = options().json ? 'json' : undefined,
      }: {
        terms: number;
        folder?: string;
        format?: MapFormat;
      }) => {
        const { measure = MAP_DEFAULTS.measure, root } = options();
        if (folder && !existsSync(resolve(root, folder))) throw new Error(`${folder} is not a folder of the root.`);
        return withWorkspace(async (engine) => {
          const map = await engine.map({
            terms,
            measure,
            folder: folder === undefined ? undefined : { root: 0, path: pathInRoot(folder) ?? folder },
          });
          const members = (topic: number): string =>
            map.terms
              .filter((term) => term.topic === topic)
              .map(({ term }) => term)
              .join(', ');
          if (format) process.stdout.write(await engine.formatMap(map, format));
          else
            answer(map, () =>
              map.terms.length > 0
                ? map.topics.flatMap(({ name }, topic) => [name, `  ${members(topic)}`])
                : ['There are no terms to map.'],
            );
          if (map.terms.length === 0) process.exitCode = NOTHING_FOUND;
        }, MEASURE_STAGES.get(measure));
      },
    );

  program
    .command('export')
    .description('print neighbours or a similarity matrix as CSV, vectors as word2vec text, or a Vale rule')
    .addArgument(new Argument('<kind>').choices(['neighbours', 'matrix', 'vectors', 'vale']))
    .argument('[term...]', 'for neighbours and matrix (default: the key terms)')
    .action((kind: ExportRequest['kind'], terms: string[]) =>
      withWorkspace(
        async (engine, measure) => {
          if (terms.length > 0 && (kind === 'vectors' || kind === 'vale'))
            throw new Error(`export ${kind} takes no terms.`);
          process.stdout.write(
            await engine.export({ kind, measure, terms: terms.length > 0 ? terms : undefined, count: options().top }),
          );
        },
        kind === 'vectors' ? 'embedding' : kind === 'vale' ? 'index' : undefined,
      ),
    );
}
