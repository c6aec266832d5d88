import { commands, Uri, ViewColumn, window } from 'vscode';
import type { TermMap } from '../../protocol/answers';
import type { MapRequest } from '../../protocol/requests';
import type { MapHost, PageHost } from '../../protocol/webviews';
import { runExport } from '../commands/exporting';
import type { Kindred } from '../kindred';
import { fileOf, folders } from '../roots';
import { SinglePanel } from './single-panel';

export function mapPanel(kindred: Kindred): void {
  let shown: Promise<TermMap> | undefined;
  const host: Omit<MapHost, keyof PageHost<unknown>> = {
    map: (request) => (shown = single.ask.map(request)),
    exportMap: async () => runExport(kindred, { map: await shown }),
    showRelatedTerms: async (term) => commands.executeCommand('kindred.showRelatedTerms', term),
  };
  const single: SinglePanel<Partial<MapRequest>> = new SinglePanel(kindred, {
    name: 'map',
    title: 'Term Map',
    host,
  });

  // From the explorer's menu, the argument is a folder.
  kindred.command('showTermMap', (given?: unknown) => {
    if (folders().length === 0) return void window.showInformationMessage('Open a folder for Kindred to map.');
    single.show({ folder: given instanceof Uri ? fileOf(given) : undefined }, ViewColumn.Active, false);
  });
}
