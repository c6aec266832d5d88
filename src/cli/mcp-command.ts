import { createRequire } from 'node:module';
import type { Command } from 'commander';
import type * as Mcp from '../mcp/server';
import { pathInRoot, readWorkspace, startEngine, throwIfFailed } from './workspace';

async function serve(): Promise<void> {
  const { commands, ask } = startEngine();
  const open = (): void => commands.open({ ...readWorkspace('embedding').workspace, patch: true });
  open();
  // The SDK is a bundle of its own, so that no other command has to load it.
  await (createRequire(__filename)('./mcp.js') as typeof Mcp).serve({
    // Looking at the files and settings for each question cannot miss a change, as a watcher can.
    async ask(signal) {
      open();
      throwIfFailed(await commands.updated());
      await commands.available('embedding');
      return ask(signal);
    },
    pathInRoot(given) {
      const path = pathInRoot(given);
      if (path === undefined) throw new Error(`${given} is outside the root.`);
      return path;
    },
  });
  await commands.idle();
  await commands.save();
}

export function addMcpCommand(program: Command): void {
  program.command('mcp').description('serve coding agents over the Model Context Protocol').action(serve);
}
