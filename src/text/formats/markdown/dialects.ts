// What site generators and note apps add to CommonMark.
import type { Page } from '../../page';

const ADMONITIONS =
  'note|tip|hint|info|important|warning|caution|attention|danger|error|seealso|abstract|summary|success|question|failure|bug|example|quote|todo';

/** MkDocs: `!!! note "Title"`, `??? note` and `=== "Tab"`, whose bodies are indented. Group 1 is the markup. */
export const INDENTED_BODY = new RegExp(
  String.raw`^(?:((?:!!!|\?\?\?\+?) ?(?:${ADMONITIONS})\b(?: inline| end){0,2})|(?:!!!|\?\?\?\+?) +[\w"]|===[!+]{0,2} +")`,
  'i',
);

/** Fences that hold Markdown: MyST's directives, and Obsidian's admonitions. */
export const PROSE_FENCE = new RegExp(
  String.raw`^(?:\{(?:${ADMONITIONS}|admonition|topic|sidebar|margin|epigraph|pull-quote|highlights|glossary|rubric|div|container|only|dropdown|toggle|card|panels|grid[\w-]*|tab[\w-]*|list-table|exercise|solution|prf:\w+|version\w+|deprecated)\}|\{figure\}.*|ad-\w+)`,
);
export const DIRECTIVE_OPTION = /^:[\w-]{1,40}:(?: \S*$|$|(?= ))/;

/** Markup languages, as fences name them. */
export const TAGGED = /^(?:html|vue|vue-html|svelte|astro|xml|xaml|svg)$/i;

const PAIR = String.raw`[\w-]{1,40}=(?:"[^"\n]{0,500}"|'[^'\n]{0,500}'|[^\s"'{}]{1,200})`;

/** Anchors and attributes; MyST's roles; MDX's comments; the tags and expressions of templates; containers. */
export const DIALECT_MARKUP = new RegExp(
  [
    String.raw`\{(?=[#:.]):?(?: ?(?:[#.][^\s{}]{1,200}(?![^\s}])|${PAIR})){1,20} ?\}`,
    String.raw`\{[a-z:-]{1,30}\}(?=\x60)`,
    String.raw`\{/\*[^{}]{0,2000}\*/\}`,
    String.raw`\{%[^%\n]{0,500}%\}`,
    // Two plain words in a row make no expression, and Anki's `{{c1::…}}` holds prose.
    String.raw`\{\{(?:[<%#/]|(?![^{}"'\n]{0,500}(?:\p{L} \p{L}|::)))[^{}\n]{0,500}\}\}`,
    String.raw`(?<![^\s|>(*]):{3,20}(?: ?\{[^{}\n]{0,200}\}|[a-z][\w-]{0,40}|(?<=^:+|\n[ \t]{0,40}:+) [a-z][\w-]{0,40})(?: {1,9}${PAIR}){0,20}`,
  ].join('|'),
  'uy',
);

const ATTRIBUTE = /(?<![\w-])([\w-]{1,40})=["']([^"\n]*?)["'](?=[\s/>:}%]|$)/dg;
const PROSE_ATTRIBUTE = /^(?:alt|alt-text|title|label|aria-label|caption|description|text|summary|placeholder)$/i;

/** Hides a tag but for the attributes that a reader gets to see. */
export function hideTag(page: Page, from: number, tag: string): void {
  let hiddenFrom = from;
  for (const { 1: name, 2: value, indices } of tag.length < 5000 && tag.includes('=') ? tag.matchAll(ATTRIBUTE) : []) {
    const start = from + indices![2]![0];
    if (name === 'href') page.link(start, value);
    if (!PROSE_ATTRIBUTE.test(name)) continue;
    page.hide(hiddenFrom, start);
    hiddenFrom = start + value.length;
  }
  page.hide(hiddenFrom, from + tag.length);
}
