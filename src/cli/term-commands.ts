import type { Command } from 'commander';
import type { Context } from '../protocol/answers';
import { basisOf, sourcesOf } from '../protocol/wording';
import { answer, decimal, passageLines, table } from './output';
import { readPairs } from './pairs';
import { options, withWorkspace } from './workspace';

/** Unrelated words get less than this from the table. */
const GENERAL_TIE = 0.2;

export function addTermCommands(program: Command): void {
  program
    .command('related')
    .description('list the terms related to each term')
    .argument('<term...>')
    .option('--context <text>', 'a sentence that shows which meaning is wanted')
    .action((terms: string[], { context }: { context?: string }) =>
      withWorkspace(async (engine, measure) => {
        const answers = await Promise.all(terms.map((term) => engine.related(term, measure, options().top, context)));
        const lines = (): string[] =>
          answers.flatMap((each, nth) => [
            ...(nth > 0 ? [''] : []),
            each.parts || each.usesInSense ? `${each.label} (${basisOf(each)})` : each.label,
            ...(each.note ? [`  ${each.note}`] : []),
            ...table(
              each.related.map(({ term, score, isGeneral }) => [
                decimal(score),
                isGeneral ? `${term} (general)` : term,
              ]),
              '  ',
            ),
          ]);
        answer(
          answers,
          lines,
          answers.some(({ related }) => related.length > 0),
        );
      }),
    );

  program
    .command('similarity')
    .description('score two terms, or each pair in a file')
    .argument('[a]')
    .argument('[b]')
    .option('--pairs <file>', 'a table with a pair in its first two columns')
    .action((a: string | undefined, b: string | undefined, { pairs: file }: { pairs?: string }) => {
      if (file ? a !== undefined : b === undefined) throw new Error('Give either two terms or --pairs FILE.');
      const pairs = (file ? readPairs(file, options().encoding) : [[a!, b!]]).map(
        ([first, second]): [string, string] => [first, second],
      );
      return withWorkspace(async (engine, measure) => {
        const scores = await engine.similarity(pairs, measure);
        const answers = pairs.map(([first, second], nth) => ({ a: first, b: second, score: scores[nth] }));
        answer(
          answers,
          () => table(answers.map((each) => [each.a, each.b, decimal(each.score)])),
          scores.some((score) => score !== null),
        );
      });
    });

  program
    .command('explain')
    .description('show why two terms are related')
    .argument('<a>')
    .argument('<b>')
    .action((first: string, second: string) =>
      withWorkspace(async (engine) => {
        const found = await engine.explain(first, second, options().top);
        const { a, b } = found;
        const list = (contexts: Context[]): string => contexts.map(({ term }) => term).join(', ') || 'none';
        const lines = (): string[] => [
          `${a} and ${b}: ${decimal(found.score)}${found.broader ? `; ${found.broader} is the broader term` : ''}`,
          sourcesOf(found),
          '',
          ...table([
            [`LogSim from ${a}`, decimal(found.aInB)],
            [`LogSim from ${b}`, decimal(found.bInA)],
            ['Shared contexts', list(found.sharedContexts)],
            [`Only ${a}`, list(found.onlyA)],
            [`Only ${b}`, list(found.onlyB)],
            ['Shared passages', String(found.sharedArticleCount)],
          ]),
          '',
          ...passageLines([...found.sharedArticles, ...found.separateArticles]),
        ];
        answer(
          found,
          () => [...(found.note ? [found.note] : []), ...(found.isExplained ? lines() : [])],
          found.sharedContexts.length + found.sharedArticleCount > 0 || found.general >= GENERAL_TIE,
        );
      }, 'embedding'),
    );
}
