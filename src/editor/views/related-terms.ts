import { commands, ThemeIcon } from 'vscode';
import type { Scored } from '../../protocol/answers';
import { onCursor, subjectAtCursor } from '../cursor';
import { basisOf } from '../../protocol/wording';
import { inMessage } from '../escaping';
import type { Kindred } from '../kindred';
import { chosenMeasure, onSetting } from '../settings';
import { group, passageNode, Tree, type Content, type Node } from './tree';

const TERMS = 12;
const PLACES = 6;
const PINNED = 'pinnedTerm';

function termNode({ term, score, isGeneral }: Scored, query: string): Node & { listedFor: string } {
  const command = { command: 'kindred.compareTerms', title: 'Why Are These Related?', arguments: [query, term] };
  return {
    label: term,
    description: `${score.toFixed(2)}${isGeneral ? ' · general' : ''}`,
    tooltip: isGeneral
      ? `General knowledge relates “${term}” to “${query}”. No passage here has both.`
      : `Why is “${term}” related to “${query}”?`,
    iconPath: new ThemeIcon('symbol-text'),
    contextValue: 'term',
    term,
    listedFor: query,
    command,
  };
}

/** The sidebar's list of related terms, which follows the cursor until it is pinned. */
export function relatedTermsView(kindred: Kindred): void {
  const tree = new Tree(kindred, 'kindred.similarity');
  const { workspaceState } = kindred.context;
  let term = workspaceState.get<string>(PINNED);
  let context: string | undefined;
  let isPinned = term !== undefined;

  async function load(signal: AbortSignal): Promise<Content> {
    if (kindred.status.terms === 0) return { nodes: [] };
    if (!isPinned) ({ term, context } = (await subjectAtCursor(kindred)) ?? { term, context });
    if (!term) return { nodes: [] };
    const measure = chosenMeasure(kindred);
    const [answer, places] = await Promise.all([
      kindred.ask(signal).related(term, measure.name, TERMS, context),
      kindred.ask(signal).concordance(term, PLACES, context),
    ]);
    const { label, related, note } = answer;
    return {
      nodes: [
        ...group(
          label,
          related.map((each) => termNode(each, label)),
          basisOf(answer),
        ),
        ...group('Where it weighs most', places.map(passageNode)),
      ],
      message: note && inMessage(note),
      description: `${measure.title}${isPinned ? ', pinned' : ''}`,
    };
  }
  const update = tree.follow(load);
  const showPin = (): Thenable<unknown> => commands.executeCommand('setContext', 'kindred.pinned', isPinned);
  const pin = (value: boolean) => async (): Promise<void> => {
    isPinned = value && term !== undefined;
    await Promise.all([workspaceState.update(PINNED, isPinned ? term : undefined), showPin()]);
    update();
  };

  kindred.command('pin', pin(true));
  kindred.command('unpin', pin(false));
  kindred.own(
    onCursor(() => isPinned || update()),
    onSetting(['kindred.measure'], update),
  );
  void showPin();
}
