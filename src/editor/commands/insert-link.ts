import { posix } from 'node:path';
import { Range, window, type TextDocument } from 'vscode';
import type { Place } from '../../protocol/answers';
import { inLinkTarget } from '../escaping';
import type { Kindred } from '../kindred';
import { fileOf, uriOf } from '../roots';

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

export function insertLink(kindred: Kindred): void {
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
}
