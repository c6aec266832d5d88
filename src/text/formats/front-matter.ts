import type { Page } from '../page';

const BLOCK = /^\s*(---|\+\+\+)[ \t]*\n(?=[^\n]*[:=#[])([^]{0,100000}?)\n(?:\1|\.\.\.)[ \t]*(?:\n|$)/;
/** A key has three words at most; a sentence with a colon in it mostly has more. */
const KEY =
  /^(?:"[^"]{1,80}"|'[^']{1,80}'|[^\s#:=*>[-][^\s:=]{0,80}(?: [^\s:=]{1,40}){0,2})[ \t]{0,40}[:=]|^\[{1,2}[\w."-]{1,80}\]{1,2}\s*$/;
/** Besides keys: what is indented or listed under one, closing brackets and quotes, comments and blank lines. */
const UNDER_KEY = /^(?:\s|-(?:\s|$)|[\]}"'#]|$)/;
/** A key at the left margin, and its value with any lines that are indented or listed under it. */
const FIELD = /^["']?(\w[\w.-]*)["']?[ \t]*[:=](.*(?:\n[ \t-].*)*)/gm;
const PROSE_FIELDS = /^(?:title|subtitle|description|summary|abstract|excerpt)$/i;
const TAG_FIELDS = /^(?:tags?|alias(?:es)?|keywords|categor(?:y|ies))$/i;
/** Obsidian's properties name other notes so. Group 2 is the note's name. */
const WIKI_LINK = /(\[\[(?:[^[\]|#\n]{0,200}\/)?)([^[\]|#/\n]{1,200})(?=[^[\]\n]{0,200}\]\])/g;
/** One of a list's values, however the list is written. `#a #b` are two. */
const ITEM = /[^\s,[\]"'#-](?:[^\n,[\]"#]{0,100}[^\s,[\]"'#])?/g;

/** A page may also open with a rule, and have another further down. What stands between those is not all fields. */
function isFrontMatter(block: string): boolean {
  // A quoted value may go on at the margin.
  const lines = block.replace(/(?<=[:=] ?)(?:"""[^]{0,5000}?"""|"[^"]{0,5000}"(?= *$))/gm, '').split('\n');
  const first = lines.findIndex((line) => !line.startsWith('#'));
  const strays = lines.filter((line) => !KEY.test(line) && !UNDER_KEY.test(line));
  const keys = lines.filter((line) => KEY.test(line));
  // One slip among several fields, with no blank line to make a paragraph of it, is still front matter.
  const isSlip = strays.length === 1 && keys.length > 1 && !/\n[ \t]*\n/.test(block);
  const isProse = /\n[ \t]*\n/.test(`${block}\n`) && keys.every((line) => /^\p{Lu}.*[.!?]\s*$/u.test(line));
  return KEY.test(lines[first] ?? '') && (strays.length === 0 || isSlip) && !isProse;
}

/**
 * Hides YAML or TOML front matter but for the fields that people write words in and its wiki links, and returns where the body starts.
 * Values are never parsed, so a mistake or a number among them does no harm.
 */
export function markFrontMatter(page: Page): number {
  const block = BLOCK.exec(page.text);
  if (!block || !isFrontMatter(block[2])) return 0;
  const end = block[0].length;
  let hiddenFrom = 0;
  page.scan(FIELD, 0, block[0].trimEnd().lastIndexOf('\n'), ([, key, value], _, to) => {
    const isTag = TAG_FIELDS.test(key);
    const from = to - value.length;
    if (!isTag && !PROSE_FIELDS.test(key))
      return page.scan(WIKI_LINK, from, to, ([, opening, name], start) => {
        page.link(start, opening + name);
        page.hide(hiddenFrom, (start += opening.length));
        page.mark(start, (hiddenFrom = start + name.length), 'tag');
        page.fields.push([start, hiddenFrom]);
      });
    page.hide(hiddenFrom, from);
    hiddenFrom = to;
    if (isTag) page.mark(from, to, 'tag');
    if (isTag)
      page.scan(
        ITEM,
        from,
        to,
        (_, start, end) => void (/^alias/i.test(key) ? page.aliases : page.tags).push([start, end]),
      );
    page.fields.push([from, to]);
    if (key.toLowerCase() === 'title')
      page.heading(from + /^[\s"'>|-]*/.exec(value)![0].length, from + value.trimEnd().replace(/["']$/, '').length);
  });
  page.hide(hiddenFrom, end);
  return (page.body = end);
}
