import { Page, type Format } from '../page';
import { asciidoc } from './asciidoc';
import { code } from './code';
import { component, html } from './html';
import { latex } from './latex';
import { markdown } from './markdown';
import { notebook } from './notebook';
import { plain } from './plain';
import { rest } from './rest';
import { table } from './table';

const FORMATS = [markdown, plain, rest, asciidoc, latex, html, component, notebook, table, code];

const BY_EXTENSION = new Map(FORMATS.flatMap((format) => format.extensions.map((name) => [name, format] as const)));
const BARE_TEXT_FILE = /(?:^|\/)(?:readme|changelog|changes|contributing|install|news|notes|todo|faq)$/i;

export const extensionOf = (path: string): string =>
  /\.([^./]+)$/.exec(path)?.[1].toLowerCase() ?? (BARE_TEXT_FILE.test(path) ? 'txt' : '');

export const formatOf = (path: string): Format | undefined => BY_EXTENSION.get(extensionOf(path));

/** Reads text from an editor so that the page's offsets are the text's own, whatever the type of file. */
export function readOpenText(path: string, text: string): Page {
  const format = formatOf(path);
  if (!format || format.unwraps) return new Page(text);
  // A space in place of each carriage return keeps the offsets.
  return format.read(text.replaceAll('\r', ' '), { extension: extensionOf(path), commentsOnly: false });
}
