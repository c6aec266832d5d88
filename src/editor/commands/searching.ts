import { commands, window } from 'vscode';
import { escapeRegExp } from '../../text/patterns';
import { termFor } from '../cursor';
import { inQuickPick } from '../escaping';
import type { Kindred } from '../kindred';
import { livePick } from './live-pick';
import { pickTerm } from './look-up';
import { openPlace } from './opening';
import { shownPath } from '../roots';
import { chosenMeasure } from '../settings';

const PASSAGES = 12;
const TERMS = 20;
const TICKED = 3;

/** A word boundary only means something beside an ASCII letter: `C++` and `数据` have none. */
function patternFor(spellings: string[]): string {
  const unique = new Map(spellings.map((spelling) => [spelling.toLowerCase(), spelling]));
  return [...unique.values()]
    .map((text) => `${/^\w/.test(text) ? '\\b' : ''}${escapeRegExp(text)}${/\w$/.test(text) ? '\\b' : ''}`)
    .join('|');
}

export function searching(kindred: Kindred): void {
  kindred.command('searchByMeaning', async (given?: unknown) => {
    const editor = window.activeTextEditor;
    const value =
      typeof given === 'string'
        ? given
        : editor?.selection.isSingleLine
          ? editor.document.getText(editor.selection).slice(0, 200)
          : '';
    const find = async (text: string, signal: AbortSignal) =>
      (await kindred.ask(signal).search(text, PASSAGES)).map((passage) => ({
        passage,
        label: inQuickPick(passage.title),
        description: inQuickPick(`${shownPath(passage)}:${passage.line}`),
        detail: inQuickPick(passage.excerpt),
      }));
    const placeholder = kindred.status.terms > 0 ? 'Describe what you are looking for' : 'Nothing is indexed yet';
    const picked = await livePick(kindred, { title: 'Search by Meaning', placeholder, value, find });
    if (picked) await openPlace(kindred, picked.passage);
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
    const query = patternFor((await kindred.ask().spellings(picked.map((item) => item.term))).flat());
    await commands.executeCommand('workbench.action.findInFiles', {
      query,
      isRegex: true,
      isCaseSensitive: false,
      matchWholeWord: false,
      triggerSearch: true,
    });
  });
}
