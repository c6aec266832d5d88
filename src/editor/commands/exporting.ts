import { ProgressLocation, window, workspace, type Uri } from 'vscode';
import type { TermMap } from '../../protocol/answers';
import type { ExportRequest } from '../../protocol/requests';
import type { Kindred } from '../kindred';
import { folders, uriOf } from '../roots';
import { chosenMeasure } from '../settings';

const NEIGHBOURS = 20;

const EXPORTS = [
  {
    id: 'neighbours',
    label: 'Neighbours',
    detail: 'The related terms of each key term, as CSV',
    name: 'kindred-neighbours.csv',
  },
  {
    id: 'matrix',
    label: 'Similarity matrix',
    detail: 'Every key term scored with every other, as CSV',
    name: 'kindred-matrix.csv',
  },
  { id: 'gexf', label: 'Term map for Gephi', detail: 'GEXF', name: 'kindred-map.gexf' },
  { id: 'svg', label: 'Term map as a picture', detail: 'SVG', name: 'kindred-map.svg' },
  {
    id: 'vectors',
    label: 'Vectors',
    detail: "The COALS-SVD vector of every term, in word2vec's text format",
    name: 'kindred-vectors.vec',
  },
  { id: 'vale', label: 'Preferred terms', detail: 'A substitution rule for Vale', name: 'PreferredTerms.yml' },
] as const;

type ExportId = (typeof EXPORTS)[number]['id'];

/** Asks for what is not given, and writes the file. With a `map`, that map is what is exported. */
export async function runExport(
  kindred: Kindred,
  { id, target, map }: { id?: ExportId; target?: Uri; map?: TermMap },
): Promise<void> {
  if (folders().length === 0) throw new Error('Open a folder first.');
  const offered = EXPORTS.filter((each) => !map || each.id === 'gexf' || each.id === 'svg');
  const choice = offered.find((each) => each.id === id) ?? (await window.showQuickPick(offered, { title: 'Export' }));
  const uri =
    choice && (target ?? (await window.showSaveDialog({ defaultUri: uriOf({ root: 0, path: choice.name }) })));
  if (!choice || !uri) return;
  await window.withProgress({ location: ProgressLocation.Window, title: 'Exporting' }, async () => {
    const api = kindred.ask();
    const table = (kind: ExportRequest['kind']): Promise<Uint8Array> =>
      api.export({ kind, measure: chosenMeasure(kindred).name, count: NEIGHBOURS });
    const bytes =
      choice.id === 'gexf' || choice.id === 'svg'
        ? Buffer.from(await api.formatMap(map ?? (await api.map({})), choice.id))
        : await table(choice.id);
    await workspace.fs.writeFile(uri, bytes);
  });
  window.setStatusBarMessage('Kindred: exported', 4000);
}

export function exporting(kindred: Kindred): void {
  kindred.command('export', (id?: ExportId, target?: Uri) => runExport(kindred, { id, target }));
}
