import { posix } from 'node:path';
import { Range, ThemeIcon, type Selection, type TextDocument } from 'vscode';
import type { RelatedFile } from '../../protocol/answers';
import type { Focus } from '../../protocol/requests';
import { activeText, onCursor } from '../cursor';
import { plainRange } from '../documents';
import type { Kindred } from '../kindred';
import { fileOf, shownPath, uriOf } from '../roots';
import { group, opens, passageNode, Tree, type Content, type Node } from './tree';

const PASSAGES = 8;
const FILES = 6;
const MAX_LINES = 15;

/** The selection, or else the paragraph that the cursor is in or has just left, or else the whole cell. */
function focusOf(document: TextDocument, selection?: Selection): Range {
  if (!selection) return new Range(0, 0, document.lineCount, 0);
  if (!selection.isEmpty) return selection;
  const isBlank = (line: number): boolean =>
    line < 0 || line >= document.lineCount || document.lineAt(line).isEmptyOrWhitespace;
  let { line } = selection.active;
  while (line > 0 && isBlank(line) && selection.active.line - line < 3) line--;
  let [first, last] = [line, line];
  while (line - first < MAX_LINES && !isBlank(first - 1)) first--;
  while (last - line < MAX_LINES && !isBlank(last + 1)) last++;
  return new Range(first, 0, last, document.lineAt(last).text.length);
}

/** What is linked already is marked, so that new connections stand out. */
function linkable(node: Node, linked: boolean | undefined): Node {
  const marked = linked && { iconPath: new ThemeIcon('link'), description: `linked · ${node.description as string}` };
  return { ...node, ...marked, contextValue: 'linkable' };
}

function fileNode(file: RelatedFile): Node {
  const folder = posix.dirname(shownPath(file)).replace(/^\.$/, '');
  return linkable(
    {
      resourceUri: uriOf(file),
      iconPath: ThemeIcon.File,
      description: `${file.score.toFixed(2)} ${folder}`,
      ...opens(file),
    },
    file.linked,
  );
}

/** The sidebar's passages and files that are closest to what the user is reading or writing. */
export function passagesView(kindred: Kindred): void {
  const tree = new Tree(kindred, 'kindred.passages');

  // It outlasts its editor, so that the rows follow the index while a preview has the focus or no tab is open.
  let last: { focus: Focus; kind: string } | undefined;

  async function load(signal: AbortSignal): Promise<Content | undefined> {
    if (kindred.status.terms === 0) return { nodes: [] };
    const active = activeText();
    if (active) {
      const { document, selection } = active;
      const [uri, file] = [kindred.documents.share(document), fileOf(document.uri)];
      last = {
        focus: { uri, file, range: plainRange(focusOf(document, selection)) },
        kind: !selection ? 'cell' : selection.isEmpty ? 'paragraph' : 'selection',
      };
    }
    if (!last) return undefined;
    const { focus, kind } = last;
    const [passages, files] = await Promise.all([
      kindred.ask(signal).relatedPassages(focus, PASSAGES),
      focus.file && kindred.ask(signal).relatedFiles(focus.file, FILES),
    ]);
    // Its file has been renamed or deleted since, or its text was closed unsaved.
    if (!active && !files && (focus.file || passages.length === 0)) return { nodes: [] };
    const nodes = [
      ...group(
        `Close to this ${kind}`,
        passages.map((passage) => linkable(passageNode(passage), passage.linked)),
      ),
      ...group('Close to this file', files?.map(fileNode) ?? []),
    ];
    return { nodes, message: nodes.length === 0 ? 'Nothing else in the workspace is close to this text.' : undefined };
  }
  kindred.own(onCursor(tree.follow(load)));
}
