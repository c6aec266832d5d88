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
  String.raw`^(?:\{(?:${ADMONITIONS}|admonition|topic|sidebar|margin|epigraph|pull-quote|highlights|glossary|rubric|div|container|only|dropdown|toggle|card|panels|grid[\w-]*|tab[\w-]*|(?:list|csv)-table|eval-rst|exercise|solution|prf:\w+|version\w+|deprecated)\}|\{figure\}.*|ad-\w+)`,
);
/** Fences that hold a formula, paths or settings. */
export const UNSEEN_FENCE = /^(?:\{(?:math|toctree|image|include|literalinclude|raw|bibliography)\}|math$)/;
/**
 * Lines that are markup as a whole or at their start: options, targets and cell breaks; tables of contents, snippets
 * and blocks.
 */
export const LINE_MARKUP =
  /^(?::[\w-]{1,40}:(?: \S*$|$)|\([\w:./-]{1,100}\)=$|\+\+\+ \{.*|\[{1,2}toc\]{1,2}$|--8<-- .*|\/{3,9} [\w-]{1,30}(?= \||$)|:{3,20}\{(?:figure|image)\}.*|\^[\w-]{1,60}$)/i;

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
    String.raw`(?<![^\s|>(*]):{3,20}(?: ?\{[^{}\n]{0,200}\}|[a-z][\w-]{0,40}|(?<=^:+|\n[ \t]{0,40}:+) [a-z][\w.-]{0,60})(?: {1,9}${PAIR}){0,20}`,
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

/** MyST's roles whose text is prose, as in {term}`walrus` or {ref}`the guide <label>`. Group 1 is that text. */
export const PROSE_ROLE =
  /\{(?:term|abbr|guilabel|menuselection|ref|doc|numref)\}`([^`<>]{1,300})(?:<[^`<>]{1,300}>)?`/dy;
/** In MDX, what stands in braces is JavaScript. */
export const MDX_EXPRESSION = /\{[\w$.]{1,100}\}/y;
/** Obsidian's id at the end of a block, and icons such as `:material-check:`. */
export const MARKER_IN_TEXT =
  /(?<=\s)\^[\w-]{1,60}(?=[ \t]*(?:\n|$))|(?<![\w:]):(?:material|fontawesome|octicons|simple)-[\w-]{1,60}:/y;
