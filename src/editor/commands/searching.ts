import { commands, window, type QuickPickItem } from 'vscode';
import type { Passage } from '../../protocol/answers';
import { matchesOf } from '../../protocol/wording';
import { termFor } from '../cursor';
import { inQuickPick } from '../escaping';
import type { Kindred } from '../kindred';
import { livePick } from './live-pick';
import { pickTerm } from './look-up';
import { openPlace } from './opening';
import { Preview } from './preview';
import { shownPath } from '../roots';
import { chosenMeasure } from '../settings';

const PASSAGES = 12;
const TERMS = 20;
const TICKED = 3;

type Row = QuickPickItem & { passage?: Passage; isNote?: boolean };

const rowOf = (passage: Passage): Row => ({
  passage,
  label: inQuickPick(passage.title),
  description: inQuickPick(
    [`${shownPath(passage)}:${passage.line}`, matchesOf(passage.matched ?? [])].filter(Boolean).join('  ·  '),
  ),
  detail: inQuickPick(passage.excerpt),
});

export function searching(kindred: Kindred): void {
  kindred.command('searchByMeaning', async (given?: unknown) => {
    const editor = window.activeTextEditor;
    const value =
      typeof given === 'string'
        ? given
        : editor?.selection.isSingleLine
          ? editor.document.getText(editor.selection).slice(0, 200)
          : '';
    const find = async (text: string, signal: AbortSignal): Promise<Row[]> => {
      const { passages, note } = await kindred.ask(signal).search(text, PASSAGES);
      return [...(note ? [{ label: `$(info) ${inQuickPick(note)}`, isNote: true }] : []), ...passages.map(rowOf)];
    };
    const placeholder =
      kindred.status.files > 0 ? 'Describe it, or use "exact phrase", -word, path: and tag:' : 'Nothing is indexed yet';
    const preview = new Preview(kindred);
    const onHighlight = (row?: Row): void => preview.show(row?.passage);
    const picked = await livePick(kindred, { title: 'Search by Meaning', placeholder, value, find, onHighlight });
    await preview.end();
    if (picked?.passage) await openPlace(kindred, picked.passage);
  });

  kindred.command('searchWithRelatedTerms', async (given?: unknown) => {
    const term = (await termFor(kindred, given)) ?? (await pickTerm(kindred, 'Search with Related Terms'));
    if (!term) return;
    const { related, note } = await kindred.ask().related(term, chosenMeasure(kindred).name, TERMS);
    const items = [
      { term, description: '' },
      ...related.map((each) => ({ term: each.term, description: each.score.toFixed(2) })),
    ];
    const picked = await window.showQuickPick(
      items.map((item, nth) => ({ ...item, label: inQuickPick(item.term), picked: nth <= TICKED })),
      { canPickMany: true, title: 'Search with Related Terms', placeHolder: note ?? 'Tick the terms to search for' },
    );
    if (!picked?.length) return;
    await commands.executeCommand('workbench.action.findInFiles', {
      query: await kindred.ask().patternOf(picked.map((item) => item.term)),
      // The filters of an earlier search would stay on.
      filesToInclude: '',
      filesToExclude: '',
      onlyOpenEditors: false,
      isRegex: true,
      isCaseSensitive: false,
      matchWholeWord: false,
      triggerSearch: true,
    });
  });
}
