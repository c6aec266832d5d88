import {
  EventEmitter,
  MarkdownString,
  ThemeIcon,
  TreeItem,
  TreeItemCollapsibleState,
  window,
  type TreeView,
} from 'vscode';
import type { Passage, Place } from '../../protocol/answers';
import { Latest } from '../cancellation';
import { inMarkdown } from '../escaping';
import type { Kindred } from '../kindred';
import { shownPath } from '../roots';

/** A tree item that knows its children. Menu commands get the node itself, and read its `term` or `place`. */
export interface Node extends TreeItem {
  children?: Node[] | (() => Promise<Node[]>);
  /** Gives a tooltip that is too costly to make before the row is pointed at. */
  loadTooltip?: () => Promise<MarkdownString>;
  term?: string;
  place?: Place;
}

/** A view whose whole content is replaced at once. */
export class Tree {
  readonly view: TreeView<Node>;
  private nodes: Node[] = [];
  private readonly latest = new Latest();
  private readonly changed = new EventEmitter<void>();

  constructor(
    private readonly kindred: Kindred,
    id: string,
  ) {
    const getChildren = (node?: Node): Node[] | Promise<Node[]> =>
      !node ? this.nodes : typeof node.children === 'function' ? node.children() : (node.children ?? []);
    // Once a view resolves tooltips, the editor no longer falls back on the path or the label by itself.
    const resolveTreeItem = async (
      item: TreeItem,
      { loadTooltip, tooltip, label, resourceUri }: Node,
    ): Promise<TreeItem> => ({
      ...item,
      tooltip:
        (loadTooltip && (await kindred.quietly(loadTooltip()))) ??
        tooltip ??
        resourceUri?.fsPath ??
        (typeof label === 'object' ? label.label : label),
    });
    this.view = window.createTreeView(id, {
      treeDataProvider: {
        onDidChangeTreeData: this.changed.event,
        getTreeItem: (node) => node,
        getChildren,
        resolveTreeItem,
      },
    });
    kindred.own(this.view, this.changed);
  }

  /** Shows the content when it is ready. Whatever was being loaded before is cancelled. */
  async show(load: Load): Promise<void> {
    const signal = this.latest.restart();
    const content = await load(signal);
    if (!content || signal.aborted) return;
    this.nodes = content.nodes;
    this.view.message = content.message;
    this.view.description = content.description;
    this.changed.fire();
  }

  /** Keeps the view up to date with the index while it is in sight. Returns a way to update it for other causes. */
  follow(load: Load): () => void {
    const update = (): void => void (this.view.visible ? this.kindred.quietly(this.show(load)) : this.latest.restart());
    this.kindred.own(this.kindred.onNewAnswers(update), this.view.onDidChangeVisibility(update));
    update();
    return update;
  }
}

type Load = (signal: AbortSignal) => Promise<Content | undefined>;

export interface Content {
  nodes: Node[];
  message?: string;
  description?: string;
}

export const group = (label: string, children: Node[], description?: string): Node[] =>
  children.length === 0 ? [] : [{ label, description, children, collapsibleState: TreeItemCollapsibleState.Expanded }];

export const opens = (place: Place): Pick<Node, 'place' | 'command'> => ({
  place,
  command: { command: 'kindred.open', title: 'Open', arguments: [{ place }] },
});

/** A passage's text with its matches in bold, and then its place, as Markdown. */
export function quoted({ excerpt, highlights, line, ...file }: Passage): string {
  const cuts = [0, ...highlights.flat(), excerpt.length];
  const text = cuts
    .slice(1)
    .map((to, nth) =>
      nth % 2 ? `**${inMarkdown(excerpt.slice(cuts[nth], to))}**` : inMarkdown(excerpt.slice(cuts[nth], to)),
    );
  return `${text.join('')}\n\n${inMarkdown(`${shownPath(file)}:${line}`)}`;
}

/** A row that leads with the passage's title. */
export function passageNode(passage: Passage): Node {
  const { title, excerpt } = passage;
  return {
    label: title,
    description: excerpt,
    tooltip: new MarkdownString(`**${inMarkdown(title)}**\n\n${quoted(passage)}`),
    iconPath: new ThemeIcon('note'),
    contextValue: 'place',
    ...opens(passage),
  };
}

/** A row that leads with the matching words. A sidebar is narrow, so it starts just before the first of them. */
export function matchNode(passage: Passage): Node {
  const { excerpt, highlights, path, line } = passage;
  const first = highlights[0]?.[0] ?? 0;
  const cut = first > 16 ? excerpt.lastIndexOf(' ', first - 8) + 1 || first - 8 : 0;
  const [label, shift] = cut > 0 ? [`…${excerpt.slice(cut)}`, 1 - cut] : [excerpt || path, 0];
  return {
    ...passageNode(passage),
    label: { label, highlights: highlights.map(([from, to]) => [from + shift, to + shift]) },
    description: `${path}:${line}`,
    iconPath: undefined,
  };
}
