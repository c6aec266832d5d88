import type { Page } from '../page';

const BLOCK = /^\s*(---|\+\+\+)[ \t]*\n(?=[^\n]*[:=#])[^]{0,100000}?\n(?:\1|\.\.\.)[ \t]*(?:\n|$)/;
/** A key at the left margin, and its value with any lines that are indented or listed under it. */
const FIELD = /^["']?(\w[\w.-]*)["']?[ \t]*[:=](.*(?:\n[ \t-].*)*)/gm;
const PROSE_FIELDS = /^(?:title|subtitle|description|summary|abstract|excerpt)$/i;
const TAG_FIELDS = /^(?:tags?|alias(?:es)?|keywords|categor(?:y|ies))$/i;

/**
 * Hides YAML or TOML front matter but for the fields that people write words in, and returns where the body starts.
 * Values are never parsed, so a mistake or a number among them does no harm.
 */
export function markFrontMatter(page: Page): number {
  const end = BLOCK.exec(page.text)?.[0].length ?? 0;
  let hiddenFrom = 0;
  page.scan(FIELD, 0, end, ([, key, value], _, to) => {
    const isTag = TAG_FIELDS.test(key);
    if (!isTag && !PROSE_FIELDS.test(key)) return;
    const from = to - value.length;
    page.hide(hiddenFrom, from);
    hiddenFrom = to;
    if (isTag) page.mark(from, to, 'tag');
    if (key.toLowerCase() === 'title')
      page.heading(
        from,
        value
          .replace(/^[\s"'>|-]+|\n---\s*$/g, '')
          .trim()
          .replace(/["']$/, ''),
      );
  });
  page.hide(hiddenFrom, end);
  return end;
}
