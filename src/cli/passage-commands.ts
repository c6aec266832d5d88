import type { Command } from 'commander';
import { answer, decimal, passageLines, plain, table } from './output';
import { options, pathInRoot, withWorkspace } from './workspace';

export function addPassageCommands(program: Command): void {
  program
    .command('search')
    .description('find passages by meaning')
    .argument('<text...>', 'words, "exact phrases", -word, path:part and tag:name')
    // A word to leave out looks like an option.
    .allowUnknownOption()
    .action((words: string[]) =>
      withWorkspace(async (engine) => {
        const { passages, note } = await engine.search(words.join(' '), options().top);
        if (note && options().json) console.error(`kindred: ${plain(note)}`);
        answer(passages, () => [...(note ? [note] : []), ...passageLines(passages)], passages.length > 0);
      }, 'embedding'),
    );

  program
    .command('files')
    .description('list the files related to each file')
    .argument('<path...>', 'relative to the root')
    .action((paths: string[]) =>
      withWorkspace(async (engine) => {
        const answers = await Promise.all(
          paths.map(async (given) => {
            const path = pathInRoot(given) ?? given;
            const related = await engine.relatedFiles({ root: 0, path }, options().top);
            return {
              path,
              related: related ?? [],
              note: related ? undefined : 'This file is not in the index. `kindred index` tells what was skipped.',
            };
          }),
        );
        const lines = (): string[] =>
          answers.flatMap(({ path, related, note }) => [
            path,
            ...(related.length === 0
              ? [`  ${note ?? 'No other file is related to this one.'}`]
              : table(
                  related.map((file) => [decimal(file.score), file.path, file.linked ? 'linked' : '']),
                  '  ',
                )),
          ]);
        answer(
          answers,
          lines,
          answers.some(({ related }) => related.length > 0),
        );
      }, 'index'),
    );
}
