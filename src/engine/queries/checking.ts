// The uses of rejected terms: in an open document, and in the saved files, which can be put right.
import { join } from 'node:path';
import { getBOMEncoding } from '@exodus/bytes/encoding.js';
import { createPatch } from 'diff';
import { sourceOf } from '../../analysis/excerpts/source';
import type { IndexedFile, Snapshot } from '../../analysis/snapshot';
import { applied } from '../../analysis/terminology/checking/fixes';
import { rulesOf } from '../../analysis/terminology/checking/rules';
import { Checker } from '../../analysis/terminology/checking/violations';
import { memo } from '../../math/memo';
import type { Checked, FileViolation, Violation } from '../../protocol/answers';
import type { CheckRequest } from '../../protocol/requests';
import type { TermLists } from '../../protocol/term-lists';
import { inOneLine } from '../../protocol/wording';
import { decodeAsWritten } from '../../scan/decode';
import { encodingsOf } from '../../scan/encodings';
import { causeOf } from '../../scan/file-system';
import { encodeLike, replaceFile } from '../../scan/rewrite';
import { formatOf, readOpenText } from '../../text/formats';
import { Page } from '../../text/page';
import { LOCKS } from '../../text/prose/blocks';
import { MASK } from '../../text/secrets';
import type { Job } from '../threads/cooperative';
import type { Version } from './documents';
import type { Session } from './session';

/** In characters. The parser takes about a second for so many, and cannot pause. */
const LONGEST_CHECKED = 1_000_000;
/** Text that is not the workspace's to reword, or is read by a program. */
const NOT_WRITING =
  /(?:^|\/)(?:(?:licen[cs]es?|copying|notices?|third.?party.?(?:licen[cs]es?|notices?))(?:[-.](?:mit|apache|bsd|l?gpl|lesser)[\w.-]*?)?(?:\.\w+)?|(?:cmakelists|robots|[\w.-]*(?:requirements|constraints)[\w.-]*)\.txt)$/i;

const checkerOf = memo(({ preferred }: TermLists) => new Checker(rulesOf(preferred)));

const isWriting = (name: string): boolean => Boolean(formatOf(name)?.prose) && !NOT_WRITING.test(name);

export function violationsInDocument(snapshot: Snapshot, { name, content }: Version): Violation[] {
  const text = content.getText();
  if (!isWriting(name) || formatOf(name)!.unwraps || text.length > LONGEST_CHECKED) return [];
  try {
    return checkerOf(snapshot.index.lists).violationsIn(name, text);
  } catch {
    // MDX is often broken while it is typed.
    return [];
  }
}

function placed({ root, path }: IndexedFile, text: string, violations: Violation[]): FileViolation[] {
  const { lineStarts } = sourceOf(new Page(text.replace(/\r(?!\n)/g, '\n')));
  let line = 0;
  return violations.map(({ from, found, replacement, whyNoFix }) => {
    while (lineStarts[line + 1] <= from) line++;
    return {
      root,
      path,
      line: line + 1,
      column: from - lineStarts[line] + 1,
      found: inOneLine(found),
      replacement: inOneLine(replacement),
      whyNoFix,
    };
  });
}

/** It may end up in a log, so secrets are masked in it. */
function diffOf(path: string, text: string, violations: Violation[], mark: string): string {
  const masked = readOpenText(path, text).text;
  const shown = masked.includes(MASK)
    ? text.replace(/[^]/g, (unit, at: number) => (masked[at] === MASK ? '•' : unit))
    : text;
  const patch = createPatch(path, mark + shown, mark + applied(shown, violations));
  return `--- a/${path}\n+++ b/${path}\n${patch.slice(patch.indexOf('\n@@') + 1)}`;
}

/** A notebook is JSON on disk, so only the editor can change its cells. */
async function checkNotebook(session: Session, checker: Checker, file: IndexedFile): Promise<FileViolation[]> {
  const { page } = (await session.sources.of(file))!;
  const text = page.text.split('');
  for (const [from, to] of page.listings) for (let at = from; at < to; at++) if (text[at] !== '\n') text[at] = ' ';
  const found = checker.violationsIn('cells.md', text.join(''));
  return placed(
    file,
    page.text,
    found.map((each) => ({ ...each, whyNoFix: LOCKS.container })),
  );
}

export async function checkFiles(
  session: Session,
  snapshot: Snapshot,
  { fix }: CheckRequest,
  job: Job,
): Promise<Checked> {
  const checked: Checked = { violations: [], failures: [], diff: '' };
  const checker = checkerOf(snapshot.index.lists);
  for (const file of checker.rules.length > 0 ? snapshot.index.files.filter(({ path }) => isWriting(path)) : []) {
    await job.pause();
    const { path } = file;
    const root = session.indexer!.workspace.roots[file.root];
    let doing = 'checked';
    let violations: FileViolation[] = [];
    try {
      const [bytes, encoding] = [await session.sources.bytesOf(file), encodingsOf(root)(path)];
      if (formatOf(path)!.unwraps) violations = await checkNotebook(session, checker, file);
      else {
        const text = decodeAsWritten(bytes, encoding);
        if (text.length > LONGEST_CHECKED) throw new Error('it has over 1,000,000 characters');
        const found = checker.violationsIn(path, text);
        violations = placed(file, text, found);
        if (fix && found.some(({ whyNoFix }) => !whyNoFix)) {
          doing = 'changed';
          const changed = encodeLike(bytes, encoding, applied(text, found));
          if (fix === 'write') replaceFile(join(root.location, path), bytes, changed);
          else checked.diff += diffOf(path, text, found, getBOMEncoding(bytes) === 'utf-8' ? '\ufeff' : '');
        }
      }
    } catch (error) {
      const reason = `was not ${doing}: ${causeOf(error)}`;
      checked.failures.push({ root: file.root, path, reason, isWriting: doing === 'changed' });
      violations = violations.map((each) => ({ ...each, whyNoFix: each.whyNoFix ?? causeOf(error) }));
    }
    for (const violation of violations) checked.violations.push(violation);
  }
  return checked;
}
