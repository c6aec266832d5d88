import { commands, ThemeIcon, TreeItemCollapsibleState, window } from 'vscode';
import type { Competing, CompetingKind } from '../../protocol/answers';
import type { TermLists } from '../../corpus/term-lists';
import { counted, inQuickPick } from '../escaping';
import type { Kindred } from '../kindred';
import { addToLists } from '../commands/term-lists';
import { group, matchNode, Tree, type Node } from './tree';

const KINDS: Record<CompetingKind, string> = {
  spelling: 'Spellings',
  abbreviation: 'Abbreviations',
  synonym: 'Possible synonyms',
};
const EXAMPLES = 3;
const SHOWN_OF_A_KIND = 40;

type PairNode = Node & { pair: Competing };

/** The list of things that the workspace names in several ways, and what the user can do about each. */
export function competingView(kindred: Kindred): void {
  const tree = new Tree(kindred, 'kindred.competing');
  let pairs: Competing[] = [];

  function pairNode(pair: Competing): PairNode {
    const { a, b, countA, countB } = pair;
    const children = async (): Promise<Node[]> =>
      (await Promise.all([a, b].map((text) => kindred.api.examples(text, EXAMPLES)))).flat().map(matchNode);
    const tooltip = `“${a}”: ${counted(countA, 'use')}\n“${b}”: ${counted(countB, 'use')}`;
    const iconPath = new ThemeIcon('git-compare');
    return {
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

  function show(): Promise<void> {
    const nodes = Object.entries(KINDS).flatMap(([kind, label]) =>
      group(
        label,
        pairs
          .filter((pair) => pair.kind === kind)
          .slice(0, SHOWN_OF_A_KIND)
          .map(pairNode),
      ),
    );
    return tree.show(
      Promise.resolve({ nodes, message: nodes.length === 0 ? 'No competing terms were found.' : undefined }),
    );
  }

  async function settle(pair: Competing, decision: Partial<TermLists>): Promise<void> {
    await addToLists(kindred, decision);
    pairs = pairs.filter((other) => other !== pair);
    await show();
  }

  kindred.command('findCompetingTerms', async () => {
    await commands.executeCommand('kindred.competing.focus');
    pairs = await window.withProgress({ location: { viewId: 'kindred.competing' } }, () => kindred.api.competing());
    await show();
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
