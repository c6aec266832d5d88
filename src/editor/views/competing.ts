import { commands, MarkdownString, ThemeIcon, TreeItemCollapsibleState, window } from 'vscode';
import type { Competing, CompetingKind } from '../../protocol/answers';
import { counted } from '../../protocol/wording';
import { inMarkdown } from '../escaping';
import type { Kindred } from '../kindred';
import { askPreference } from '../commands/preference';
import { decide, groupTerms } from '../commands/term-file';
import { group, matchNode, quoted, Tree, type Content, type Node } from './tree';

const KINDS: Record<CompetingKind, string> = {
  rename: 'Renamed',
  spelling: 'Spellings',
  abbreviation: 'Abbreviations',
  synonym: 'Possible synonyms',
};
const EXAMPLES = 3;
const WANTED = 'showsCompetingTerms';

type PairNode = Node & { pair: Competing };

/** The list of things that the workspace names in several ways, and what the user can do about each. */
export function competingView(kindred: Kindred): void {
  const tree = new Tree(kindred, 'kindred.competing');
  const { workspaceState } = kindred.context;
  let pairs: Competing[] = [];

  function pairNode(pair: Competing): PairNode {
    const { a, b, countA, countB } = pair;
    const sides = (examples: number) =>
      Promise.all(
        [
          { text: a, uses: counted(countA, 'use') },
          { text: b, uses: counted(countB, 'use') },
        ].map(async (side) => ({ ...side, passages: await kindred.ask().examples(side.text, examples) })),
      );
    const children = async (): Promise<Node[]> =>
      (await sides(EXAMPLES)).flatMap(({ text, uses, passages }) => group(text, passages.map(matchNode), uses));
    const loadTooltip = async (): Promise<MarkdownString> =>
      new MarkdownString(
        (await sides(1))
          .map(({ text, uses, passages }) => [`**${inMarkdown(text)}**: ${uses}`, ...passages.map(quoted)].join('\n\n'))
          .join('\n\n---\n\n'),
      );
    const iconPath = new ThemeIcon('git-compare');
    return {
      // With an id, an open row stays open when the list is made again.
      id: JSON.stringify([pair.kind, a, b]),
      label: `${a} / ${b}`,
      description: `${countA} / ${countB}`,
      loadTooltip,
      iconPath,
      contextValue: 'pair',
      collapsibleState: TreeItemCollapsibleState.Collapsed,
      children,
      pair,
    };
  }

  function content(): Content {
    const nodes = Object.entries(KINDS).flatMap(([kind, label]) => {
      const rows = pairs.filter((pair) => pair.kind === kind).map(pairNode);
      return group(label, rows, counted(rows.length, 'pair'));
    });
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

  async function settle(pair: Competing, saving: Promise<void>): Promise<void> {
    await saving;
    pairs = pairs.filter(({ a, b }) => a !== pair.a || b !== pair.b);
    await tree.show(async () => content());
  }

  kindred.command('findCompetingTerms', async () => {
    await commands.executeCommand('kindred.competing.focus');
    await workspaceState.update(WANTED, true);
    await tree.show(load);
  });
  kindred.command('preferTerm', async ({ pair }: PairNode) => {
    const preference = await askPreference(pair.a, pair.b);
    if (!preference) return;
    const outcome = `“${preference.use}” is preferred to “${preference.insteadOf.join('” and “')}”`;
    await settle(pair, decide(kindred, { preferred: [preference] }, outcome));
  });
  kindred.command('groupPair', ({ pair }: PairNode) => settle(pair, groupTerms(kindred, pair.a, pair.b)));
  kindred.command('dismissPair', ({ pair }: PairNode) =>
    settle(pair, decide(kindred, { dismissed: [[pair.a, pair.b]] }, `“${pair.a}” and “${pair.b}” do not compete`)),
  );
}
