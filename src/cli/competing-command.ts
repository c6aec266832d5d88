import { relative, resolve } from 'node:path';
import { Option, program, type Command } from 'commander';
import type { FileViolation } from '../protocol/answers';
import type { Handlers, Questions } from '../protocol/requests';
import { counted } from '../protocol/wording';
import { answer, BAD_INPUT, decimal, plain, table } from './output';
import { options, withWorkspace } from './workspace';

interface Flags {
  check?: boolean;
  fix?: boolean;
  dryRun?: boolean;
  format?: 'github';
}

const warn = (message: string): void => console.error(plain(`kindred: ${message}`));

const adviceOf = ({ found, replacement, whyNoFix }: FileViolation): string =>
  `use “${replacement}” instead of “${found}”${whyNoFix ? ` (no automatic fix: ${whyNoFix})` : ''}`;

const lineOf = (each: FileViolation): string => `${each.path}:${each.line}:${each.column}: ${adviceOf(each)}`;

/** A workflow command. Its path starts at the repository's top, which need not be the root. */
function annotationOf(each: FileViolation): string {
  const escaped = (text: string, signs: RegExp): string => text.replace(signs, encodeURIComponent);
  const path = relative(process.env.GITHUB_WORKSPACE ?? '.', resolve(options().root, each.path)).replaceAll('\\', '/');
  const place = `file=${escaped(path, /[%\r\n:,]/g)},line=${each.line},col=${each.column}`;
  return `::error ${place},title=Kindred::${escaped(adviceOf(each).replace('use', 'Use'), /[%\r\n]/g)}`;
}

async function listPairs(engine: Handlers<Questions>): Promise<void> {
  const pairs = (await engine.competing()).slice(
    0,
    program.getOptionValueSource('top') === 'cli' ? options().top : undefined,
  );
  const rows = pairs.map(({ a, b, countA, countB, kind, score }) => [
    decimal(score),
    kind,
    `${a} (${countA})`,
    `${b} (${countB})`,
  ]);
  answer(pairs, () => (rows.length > 0 ? table(rows) : ['No competing terms were found.']), rows.length > 0);
}

async function checkFiles(engine: Handlers<Questions>, { fix, dryRun, format }: Flags): Promise<void> {
  const { violations, failures, diff } = await engine.check({ fix: !fix ? undefined : dryRun ? 'diff' : 'write' });
  for (const { path, reason } of (await engine.report(Infinity)).skipped)
    if (/^(?:not valid|not a valid|could not)/.test(reason)) warn(`${path} was not checked: ${reason}`);
  for (const { path, reason } of failures) warn(`${path} ${reason}`);
  if (!fix) return answer(violations, () => violations.map(format ? annotationOf : lineOf), violations.length === 0);

  const fixed = violations.filter(({ whyNoFix }) => !whyNoFix);
  // A patch must keep the carriage returns of its lines, so it is cleaned only for a terminal.
  if (dryRun && !options().json)
    process.stdout.write(process.stdout.isTTY ? plain(diff.replaceAll('\r\n', '\n')) : diff);
  else answer(fixed, () => fixed.map(lineOf));
  const left = violations.length - fixed.length;
  if (left > 0)
    warn(`${counted(left, 'use')} must be changed by hand. \`kindred competing --check\` tells where and why.`);
  if (failures.some(({ isWriting }) => isWriting)) process.exitCode = BAD_INPUT;
}

export function addCompetingCommand(program: Command): void {
  program
    .command('competing')
    .description('list the things that are named in several ways')
    .addOption(
      new Option('--check', 'list the uses of rejected terms instead, and fail if there are any').conflicts('fix'),
    )
    .addOption(
      new Option('--format <name>', 'with --check, print annotations')
        .choices(['github'])
        .implies({ check: true })
        .conflicts('fix'),
    )
    .option('--fix', 'put the preferred terms in their place')
    .option('--dry-run', 'with --fix, change nothing and print a diff')
    .action((flags: Flags) => {
      if (flags.dryRun && !flags.fix) throw new Error('--dry-run goes with --fix.');
      return flags.check || flags.fix
        ? withWorkspace((engine) => checkFiles(engine, flags), 'index')
        : withWorkspace(listPairs, 'embedding');
    });
}
