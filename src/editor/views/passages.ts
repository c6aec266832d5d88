import { posix } from 'node:path';
import { Range, ThemeIcon, window, type TextDocument, type TextEditor } from 'vscode';
import type { RelatedFile } from '../../analysis/search/nearby';
import { isReadable, onCursor, openText } from '../cursor';
import { inLinkTarget } from '../escaping';
import type { Kindred } from '../kindred';
import type { Place } from '../commands/opening';
import { fileOf, shownPath, uriOf } from '../roots';
import { group, opens, passageNode, Tree, type Content, type Node } from './tree';

const PASSAGES = 8;
const FILES = 6;
const MAX_LINES = 15;

/** The selection, or else the paragraph that the cursor is in or has just left. */
function focusOf({ document, selection }: TextEditor): Range {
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

/** A link in the style of the document that it goes into. */
function linkTo(place: Place & { title?: string }, document: TextDocument, selected: string): string {
  // Both paths start from the workspace's own spelling of a root, whose drive letter may differ from the document's.
  const own = fileOf(document.uri);
  const path = posix.relative(posix.dirname((own ? uriOf(own) : document.uri).path), uriOf(place).path);
  const name = posix.parse(path).name;
  const text = selected || (place.title ?? name);
  const target = path.split('/').map(inLinkTarget).join('/');
  if (/\.adoc$/.test(document.uri.path)) return `xref:${path}[${text.replaceAll(']', '\\]')}]`;
  if (/\.rst$/.test(document.uri.path))
    return `:doc:\`${text.replace(/[`<>\\]/g, '\\$&')} <${path.replace(/\.rst$/, '')}>\``;
  if (document.languageId !== 'markdown' && !/\.mdx$/.test(document.uri.path)) return `${selected} ${path}`.trimStart();
  const usesWikiLinks = /\[\[[\p{L}\d][^[\]\n,]*\]\]/u.test(document.getText(new Range(0, 0, 500, 0)));
  if (usesWikiLinks && path.endsWith('.md') && !/[[\]|#]/.test(name + selected))
    return selected ? `[[${name}|${selected}]]` : `[[${name}]]`;
  return `[${selected || text.replace(/[\\[\]<>`*_&]/g, '\\$&')}](${target})`;
}

/** The sidebar's passages and files that are closest to what the user is reading or writing. */
export function passagesView(kindred: Kindred): void {
  const tree = new Tree(kindred, 'kindred.passages');

  async function load(): Promise<Content | undefined> {
    const editor = window.activeTextEditor;
    if (kindred.status.terms === 0) return { nodes: [] };
    if (!editor || !isReadable(editor.document)) return undefined;
    const open = openText(editor.document, focusOf(editor));
    const [passages, files = []] = await Promise.all([
      kindred.api.relatedPassages(open, PASSAGES),
      open.file && kindred.api.relatedFiles(open.file, FILES),
    ]);
    const nodes = [
      ...group(
        `Close to this ${editor.selection.isEmpty ? 'paragraph' : 'selection'}`,
        passages.map((passage) => linkable(passageNode(passage), passage.linked)),
      ),
      ...group('Close to this file', files.map(fileNode)),
    ];
    return { nodes, message: nodes.length === 0 ? 'Nothing else in the workspace is close to this text.' : undefined };
  }
  const update = (): void => void (tree.view.visible && tree.show(load()));

  kindred.command('insertLink', async ({ place }: { place: Place }) => {
    const editor = window.activeTextEditor;
    if (!editor) throw new Error('Put the cursor where the link should go.');
    const { document, selection } = editor;
    // A selected word or two become the link's text. A longer selection was only the question, and stays as it is.
    const isLabel = selection.isSingleLine && document.getText(selection).length <= 60;
    await editor.edit((edit) =>
      isLabel
        ? edit.replace(selection, linkTo(place, document, document.getText(selection)))
        : edit.insert(selection.end, ` ${linkTo(place, document, '')}`),
    );
  });
  kindred.own(onCursor(update), kindred.onNewAnswers(update), tree.view.onDidChangeVisibility(update));
  update();
}
