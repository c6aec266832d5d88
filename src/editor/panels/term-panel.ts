import { isDeepStrictEqual } from 'node:util';
import { ViewColumn } from 'vscode';
import type { PanelHost, PanelPage, Subject } from '../../protocol/webviews';
import { pickTerm } from '../commands/look-up';
import { onCursor, subjectAtCursor, subjectFor, termFor } from '../cursor';
import type { Kindred } from '../kindred';
import { setSetting } from '../settings';
import { SinglePanel } from './single-panel';

/** The panel that explores a term: its neighbours, the measures side by side, and why two terms are related. */
export function termPanel(kindred: Kindred): void {
  const host: Omit<PanelHost, 'ready' | 'moveOn' | 'concordance'> = {
    related: (...given) => single.ask.related(...given),
    neighbourhood: (...given) => single.ask.neighbourhood(...given),
    explain: (...given) => single.ask.explain(...given),
    complete: (...given) => kindred.ask().complete(...given),
    chooseMeasure: (measure) => setSetting('measure', measure),
    open: (place) => unfollowed(single.open(place)),
  };
  const single: SinglePanel<Subject, PanelPage> = new SinglePanel(kindred, {
    name: 'panel',
    title: 'Related Terms',
    host,
  });

  let lastAtCursor: Subject | undefined;
  let ownMove: Promise<unknown> | undefined;
  /** Opening the panel or one of its sources moves the editors about, which is not the user moving the cursor. */
  async function unfollowed(move?: Promise<void>): Promise<void> {
    const settled = Promise.resolve(move).then(async () => (lastAtCursor = await subjectAtCursor(kindred)));
    ownMove = settled.catch(() => {});
    await settled;
  }
  async function follow(): Promise<void> {
    await ownMove;
    const subject = await subjectAtCursor(kindred);
    if (subject && !isDeepStrictEqual(subject, lastAtCursor))
      await single.page?.cursorMoved.asEvent((lastAtCursor = subject));
  }
  async function show(subject: Subject | undefined): Promise<void> {
    await unfollowed();
    single.show(subject, ViewColumn.Beside, subject !== undefined);
  }

  kindred.command('showRelatedTerms', async (given?: unknown) => show(await subjectFor(kindred, given)));
  kindred.command('compareTerms', async (first?: unknown, second?: unknown) => {
    const term = (await termFor(kindred, first)) ?? (await pickTerm(kindred, 'Compare Terms: the first'));
    const other =
      term && (typeof second === 'string' ? second : await pickTerm(kindred, `Compare “${term}” with`, term));
    if (term && other) await show({ term, other });
  });
  kindred.own(onCursor(() => single.page && kindred.quietly(follow())));
}
