import type { ExtensionContext } from 'vscode';
import { agentTools } from './editor/agent-tools';
import { competingView } from './editor/competing-view';
import { exporting } from './editor/exporting';
import { hints } from './editor/hints';
import { hover } from './editor/hover';
import { indexing } from './editor/indexing';
import { Kindred } from './editor/kindred';
import { lookUp } from './editor/look-up';
import { mapPanel } from './editor/map-panel';
import { opening } from './editor/opening';
import { panel } from './editor/panel';
import { passagesView } from './editor/passages-view';
import { report } from './editor/report';
import { searching } from './editor/searching';
import { settingCommands } from './editor/settings';
import { similarityView } from './editor/similarity-view';
import { statusBar } from './editor/status-bar';
import { termLists } from './editor/term-lists';
import { watching } from './editor/watching';

const FEATURES = [
  statusBar,
  watching,
  settingCommands,
  opening,
  hover,
  similarityView,
  passagesView,
  competingView,
  panel,
  mapPanel,
  lookUp,
  searching,
  report,
  termLists,
  hints,
  exporting,
  agentTools,
  indexing,
];

/** The result is for the editor tests. It is not an API that other extensions can rely on. */
export function activate(context: ExtensionContext): Kindred {
  const kindred = new Kindred(context);
  for (const register of FEATURES) register(kindred);
  return kindred;
}
