import type { ExtensionContext } from 'vscode';
import { agentTools } from './editor/commands/agent-tools';
import { competingView } from './editor/views/competing';
import { exporting } from './editor/commands/exporting';
import { diagnostics } from './editor/language/diagnostics';
import { hover } from './editor/language/hover';
import { indexing } from './editor/commands/indexing';
import { Kindred } from './editor/kindred';
import { lookUp } from './editor/commands/look-up';
import { mapPanel } from './editor/panels/map-panel';
import { opening } from './editor/commands/opening';
import { panel } from './editor/panels/term-panel';
import { passagesView } from './editor/views/passages';
import { report } from './editor/views/report';
import { searching } from './editor/commands/searching';
import { settingCommands } from './editor/settings';
import { similarityView } from './editor/views/related-terms';
import { statusBar } from './editor/views/status-bar';
import { termLists } from './editor/commands/term-lists';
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
  diagnostics,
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
