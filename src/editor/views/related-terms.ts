import { commands, ThemeIcon } from 'vscode';
import type { Scored } from '../../protocol/answers';
import { MEASURES } from '../../measures/names';
import { onCursor, termAtCursor } from '../cursor';
import { counted, inMessage } from '../escaping';
import type { Kindred } from '../kindred';
import { chosenMeasure, onSetting } from '../settings';
import { group, passageNode, Tree, type Content, type Node } from './tree';

const TERMS = 12;
const PLACES = 6;

function termNode({ term, score }: Scored, query: string): Node & { listedFor: string } {
  const command = { command: 'kindred.compareTerms', title: 'Why Are These Related?', arguments: [query, term] };
  return {
    label: term,
    description: score.toFixed(2),
    tooltip: `Why is “${term}” related to “${query}”?`,
    iconPath: new ThemeIcon('symbol-text'),
    contextValue: 'term',
    term,
    listedFor: query,
    command,
  };
}

/** The sidebar's list of related terms, which follows the cursor until it is pinned. */
export function similarityView(kindred: Kindred): void {
  const tree = new Tree(kindred, 'kindred.similarity');
  let term: string | undefined;
  let isPinned = false;

  async function load(): Promise<Content> {
    if (!isPinned) term = (await termAtCursor(kindred)) ?? term;
    if (!term || kindred.status.terms === 0) return { nodes: [] };
    const measure = chosenMeasure();
    const [{ label, related, note, parts, uses, documents }, places] = await Promise.all([
      kindred.api.related(term, measure, TERMS),
      kindred.api.concordance(term, PLACES),
    ]);
    const basis = parts ? `from ${parts.join(', ')}` : `${counted(uses, 'use')} in ${counted(documents, 'document')}`;
    return {
      nodes: [
        ...group(
          label,
          related.map((each) => termNode(each, label)),
          basis,
        ),
        ...group('Where it weighs most', places.map(passageNode)),
      ],
      message: note && inMessage(note),
      description: `${MEASURES[measure].title}${isPinned ? ', pinned' : ''}`,
    };
  }
  const update = (): void => void (tree.view.visible && tree.show(load()));
  const pin = (value: boolean) => async (): Promise<void> => {
    isPinned = value && term !== undefined;
    await commands.executeCommand('setContext', 'kindred.pinned', isPinned);
    update();
  };

  kindred.command('pin', pin(true));
  kindred.command('unpin', pin(false));
  kindred.own(
    onCursor(() => isPinned || update()),
    kindred.onNewAnswers(update),
    onSetting(['kindred.measure'], update),
    tree.view.onDidChangeVisibility(update),
  );
  update();
}
