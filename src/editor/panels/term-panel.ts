import { ViewColumn } from 'vscode';
import { onCursor, termAtCursor, termFor } from '../cursor';
import type { Kindred } from '../kindred';
import { pickTerm } from '../commands/look-up';
import type { PanelHost, PanelPage, Subject } from '../../protocol/webviews';
import { chosenMeasure, onSetting, setSetting } from '../settings';
import { SinglePanel } from './single-panel';

/** The panel that explores a term: its neighbours, the measures side by side, and why two terms are related. */
export function panel(kindred: Kindred): void {
  const host: Omit<PanelHost, 'concordance' | 'open'> = {
    ready: () => ({ subject: single.takeWaiting(), measure: chosenMeasure() }),
    related: (...given) => kindred.api.related(...given),
    neighbourhood: (...given) => kindred.api.neighbourhood(...given),
    complete: (...given) => kindred.api.complete(...given),
    explain: (...given) => kindred.api.explain(...given),
    chooseMeasure: (measure) => setSetting('measure', measure),
  };
  const single: SinglePanel<PanelPage, Subject> = new SinglePanel(kindred, {
    name: 'panel',
    title: 'Related Terms',
    host,
  });

  // Opening the panel moves the editors about, which must not count as moving the cursor off the term asked for.
  let lastAtCursor: string | undefined;
  async function show(subject: Subject | undefined): Promise<void> {
    lastAtCursor = await termAtCursor(kindred);
    single.show(subject, ViewColumn.Beside, subject !== undefined);
  }
  async function follow(): Promise<void> {
    const term = await termAtCursor(kindred);
    if (term && term !== lastAtCursor) await single.page?.cursorMoved.asEvent((lastAtCursor = term));
  }
  const refresh = (): void => void single.page?.refresh.asEvent(chosenMeasure());

  kindred.command('showRelatedTerms', async (given?: unknown) => {
    const term = await termFor(kindred, given);
    await show(term ? { term } : undefined);
  });
  kindred.command('compareTerms', async (first?: unknown, second?: unknown) => {
    const term = (await termFor(kindred, first)) ?? (await pickTerm(kindred, 'Compare Terms: the first'));
    const other =
      term && (typeof second === 'string' ? second : await pickTerm(kindred, `Compare “${term}” with`, term));
    if (term && other) await show({ term, other });
  });
  kindred.own(
    onCursor(() => single.page && kindred.quietly(follow())),
    kindred.onNewAnswers(refresh),
    onSetting(['kindred.measure'], refresh),
  );
}
