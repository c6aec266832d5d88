import type { ExtensionContext } from 'vscode';
import { agentTools } from './editor/commands/agent-tools';
import { exporting } from './editor/commands/exporting';
import { fixing } from './editor/commands/fixing';
import { indexing } from './editor/commands/indexing';
import { insertLink } from './editor/commands/insert-link';
import { lookUp } from './editor/commands/look-up';
import { opening } from './editor/commands/opening';
import { searching } from './editor/commands/searching';
import { termLists } from './editor/commands/term-lists';
import { Kindred } from './editor/kindred';
import { diagnostics } from './editor/language/diagnostics';
import { hover } from './editor/language/hover';
import { mapPanel } from './editor/panels/map-panel';
import { termPanel } from './editor/panels/term-panel';
import { settingCommands } from './editor/settings';
import { competingView } from './editor/views/competing';
import { passagesView } from './editor/views/passages';
import { relatedTermsView } from './editor/views/related-terms';
import { report } from './editor/views/report';
import { statusBar } from './editor/views/status-bar';
import { watching } from './editor/watching';

const FEATURES = [
  statusBar,
  watching,
  settingCommands,
  opening,
  hover,
  relatedTermsView,
  passagesView,
  competingView,
  termPanel,
  mapPanel,
  lookUp,
  searching,
  insertLink,
  report,
  termLists,
  diagnostics,
  fixing,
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
