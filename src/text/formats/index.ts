import { Page, type Format } from '../page';
import { maskSecrets } from '../secrets';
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

/** A file's page, with its secrets masked. All that is stored or shown of a file comes from here. */
export function readText(path: string, text: string, commentsOnly = false): Page {
  const format = formatOf(path)!;
  const page = format.read(text, { extension: extensionOf(path), commentsOnly });
  return maskSecrets(page, format.unwraps ? page.text : text);
}

/** Reads text from an editor so that the page's offsets are the text's own, whatever the type of file. */
export function readOpenText(path: string, text: string): Page {
  const format = formatOf(path);
  // A space in place of each carriage return keeps the offsets.
  return format && !format.unwraps ? readText(path, text.replaceAll('\r', ' ')) : maskSecrets(new Page(text));
}
