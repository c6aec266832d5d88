// The pieces of CommonMark's grammar that blocks and inline text share.

export const sticky = (source: string, flags = ''): RegExp => new RegExp(source, `y${flags}`);

/** Spaces, with one line break at most. */
export const SPACE = String.raw`[ \t]{0,200}(?:\n[ \t]{0,200})?`;

export const LABEL = String.raw`\[((?:[^\\[\]]|\\[^]){0,999})\]`;
export const labelKey = (label: string): string => label.trim().replace(/\s+/g, ' ').toLowerCase();

const PLAIN = String.raw`[^\0- \\()]+(?![^\0- \\()])|\\[!-~]?`;
const nested = (depth: number): string =>
  depth === 0 ? PLAIN : String.raw`${PLAIN}|\((?:${nested(depth - 1)}){0,50}\)`;
/** Inline images make these megabytes long. */
export const DESTINATION = String.raw`<[^<>\n]*(?<!\\)>|(?!<)(?:${nested(3).replaceAll('[!-~]?', '(?:[!-~]|(?![!-~]))')}){1,200}`;
export const TITLE = String.raw`"(?:[^"\\]|\\[^]){0,2000}"|'(?:[^'\\]|\\[^]){0,2000}'|\((?:[^()\\]|\\[^]){0,2000}\)`;

const VALUE = String.raw`\s{0,200}=\s{0,200}(?:[^\s"'=<>\x60]{1,2000}|'[^']*'|"[^"]*")`;
/** Vue's `@click="…"` and `#slot` are attributes too, for the sites that it builds. */
const ATTRIBUTE = String.raw`\s{1,200}(?:[A-Za-z_:][\w.:-]{0,200}(?:${VALUE})?|[@#][\w.:-]{1,200}${VALUE})`;
export const TAG = String.raw`<(?:[A-Za-z][A-Za-z\d-]{0,60}(?:${ATTRIBUTE}){0,100}\s{0,200}/?|/[A-Za-z][A-Za-z\d-]{0,60}\s{0,200})>`;
