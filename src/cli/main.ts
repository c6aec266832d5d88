import { CommanderError, program } from 'commander';
import { addAnalysisCommands } from './analysis-commands';
import { addCompetingCommand } from './competing-command';
import { addMatrixCommand } from './matrix-command';
import { addMcpCommand } from './mcp-command';
import { BAD_INPUT, plain } from './output';
import { addPassageCommands } from './passage-commands';
import { addTermCommands } from './term-commands';
import { addCommonOptions } from './workspace';

declare const VERSION: string;

program
  .name('kindred')
  .description("Learns a folder's vocabulary and tells which terms, passages and files are related.")
  .version(VERSION)
  .configureHelp({ showGlobalOptions: true })
  .exitOverride();
for (const add of [
  addCommonOptions,
  addTermCommands,
  addPassageCommands,
  addAnalysisCommands,
  addCompetingCommand,
  addMatrixCommand,
  addMcpCommand,
])
  add(program);

// A reader such as `head` may close the pipe before the answer ends.
process.stdout.on('error', (error: NodeJS.ErrnoException) =>
  process.exit(error.code === 'EPIPE' ? process.exitCode : BAD_INPUT),
);

program.parseAsync().catch((error: Error) => {
  if (!(error instanceof CommanderError)) console.error(`kindred: ${plain(error.message)}`);
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : BAD_INPUT;
});
