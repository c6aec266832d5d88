import { commands, ThemeIcon, TreeItemCollapsibleState, window } from 'vscode';
import type { Competing, CompetingKind } from '../../protocol/answers';
import type { TermLists } from '../../protocol/term-lists';
import { counted } from '../../protocol/wording';
import { inQuickPick } from '../escaping';
import type { Kindred } from '../kindred';
import { addToLists } from '../commands/term-lists';
import { group, matchNode, Tree, type Content, type Node } from './tree';

const KINDS: Record<CompetingKind, string> = {
  spelling: 'Spellings',
  abbreviation: 'Abbreviations',
  synonym: 'Possible synonyms',
};
const EXAMPLES = 3;
const SHOWN_OF_A_KIND = 40;
const WANTED = 'showsCompetingTerms';

type PairNode = Node & { pair: Competing };

/** The list of things that the workspace names in several ways, and what the user can do about each. */
export function competingView(kindred: Kindred): void {
  const tree = new Tree(kindred, 'kindred.competing');
  const { workspaceState } = kindred.context;
  let pairs: Competing[] = [];

  function pairNode(pair: Competing): PairNode {
    const { a, b, countA, countB } = pair;
    const children = async (): Promise<Node[]> =>
      (await Promise.all([a, b].map((text) => kindred.ask().examples(text, EXAMPLES)))).flat().map(matchNode);
    const tooltip = `“${a}”: ${counted(countA, 'use')}\n“${b}”: ${counted(countB, 'use')}`;
    const iconPath = new ThemeIcon('git-compare');
    return {
      // With an id, an open row stays open when the list is made again.
      id: JSON.stringify([pair.kind, a, b]),
      label: `${a} / ${b}`,
      description: `${countA} / ${countB}`,
      tooltip,
      iconPath,
      contextValue: 'pair',
      collapsibleState: TreeItemCollapsibleState.Collapsed,
      children,
      pair,
    };
  }

  function content(): Content {
    const nodes = Object.entries(KINDS).flatMap(([kind, label]) =>
      group(
        label,
        pairs
          .filter((pair) => pair.kind === kind)
          .slice(0, SHOWN_OF_A_KIND)
          .map(pairNode),
      ),
    );
    return { nodes, message: nodes.length === 0 ? 'No competing terms were found.' : undefined };
  }

  async function load(signal: AbortSignal): Promise<Content> {
    pairs = await window.withProgress({ location: { viewId: 'kindred.competing' } }, () =>
      kindred.ask(signal).competing(),
    );
    return content();
  }
  // The search is slow in a large workspace, so it runs only where the user has once asked for it.
  tree.follow(async (signal) => (workspaceState.get(WANTED) && kindred.status.version > 0 ? load(signal) : undefined));

  async function settle(pair: Competing, decision: Partial<TermLists>): Promise<void> {
    await addToLists(kindred, decision);
    pairs = pairs.filter(({ a, b }) => a !== pair.a || b !== pair.b);
    await tree.show(async () => content());
  }

  kindred.command('findCompetingTerms', async () => {
    await commands.executeCommand('kindred.competing.focus');
    await workspaceState.update(WANTED, true);
    await tree.show(load);
  });
  kindred.command('preferTerm', async ({ pair }: PairNode) => {
    const choices = [
      [pair.a, pair.b],
      [pair.b, pair.a],
    ].map(([use, other]) => ({ use, other, label: inQuickPick(use), description: inQuickPick(`instead of ${other}`) }));
    const choice = await window.showQuickPick(choices, {
      title: 'Pick the Preferred Term',
      placeHolder: 'Uses of the other in prose will get a hint',
    });
    if (choice) await settle(pair, { preferred: [{ use: choice.use, insteadOf: [choice.other] }] });
  });
  kindred.command('groupPair', ({ pair }: PairNode) => settle(pair, { groups: [[pair.a, pair.b]] }));
  kindred.command('dismissPair', ({ pair }: PairNode) => settle(pair, { dismissed: [[pair.a, pair.b]] }));
}
