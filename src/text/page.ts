import { matchAt } from './patterns';

export type Keywords = ReadonlySet<string>;

/** What a range of text is. Text that no mark covers is prose; a set of keywords marks code. */
type Role = 'prose' | 'hidden' | 'tag' | Keywords;

interface Mark {
  from: number;
  to: number;
  role: Role;
}

export type Range = [from: number, to: number];

/** Text to write over as many characters. */
export type Edit = [at: number, text: string];

/** Thrown by a reader for a file that should not be indexed. The message is the reason shown to the user. */
export class Skip extends Error {}

/** Words ignore it, so it fills the room that markup leaves inside a word. */
export const SOFT_HYPHEN = '\u00ad';

const LONGEST_LINK = 500;

/**
 * A file's text and what its format says about it. Formats mark ranges rather than cut them out, so every word keeps
 * its place in the source. Later marks override earlier ones.
 */
export class Page {
  readonly marks: Mark[] = [];
  /** Ranges rather than titles, so that no copy of the text escapes masking. */
  readonly headings: Range[] = [];
  /** Where each document starts, for a file that holds several. */
  readonly documents: number[] = [];
  /** Ranges of code, with the comments in them. */
  readonly listings: Range[] = [];
  /** Ranges of code in which a value must be quoted, so that a bare word is a name. */
  readonly expressions: Range[] = [];
  /** Ranges of TeX within a line. */
  readonly formulas: Range[] = [];
  /** The values of the front matter that are read, and where the text after it starts. */
  readonly fields: Range[] = [];
  body = 0;
  /** A note's tags, without their `#`, and the other names that it goes by. */
  readonly tags: Range[] = [];
  readonly aliases: Range[] = [];
  /** The names that source code declares, in order and with any owners (`Table::Open`). `stream.ts` has the kinds. */
  readonly declarations: { from: number; to: number; kind: number }[] = [];
  /** Targets that may be files of the workspace, and where they stand. A wiki link keeps its opening `[[`. */
  links: { at: number; target: string }[] = [];

  constructor(public text: string) {}

  mark(from: number, to: number, role: Role): void {
    if (from < to) this.marks.push({ from, to, role });
  }

  hide(from: number, to: number): void {
    this.mark(from, to, 'hidden');
  }

  heading(from: number, to: number): void {
    if (/\S/.test(this.text.slice(from, to))) this.headings.push([from, to]);
  }

  /** Links are saved with the index, so web addresses, inline data and queries are left out. */
  link(at: number, written: string): void {
    const isWiki = written.startsWith('[[');
    if (written.length > LONGEST_LINK || /^(?:[a-z][a-z\d+.-]*:|\/\/)/i.test(written)) return;
    const target = written.split(isWiki ? /[|#]/ : /[?#]/, 1)[0].trim();
    if (target) this.links.push({ at, target });
  }

  /** Writes over parts of the text without moving the rest. Where two edits overlap, the first one holds. */
  overwrite(edits: Edit[]): void {
    if (edits.length === 0) return;
    const pieces: string[] = [];
    let end = 0;
    for (const [at, text] of edits.sort(([a], [b]) => a - b)) {
      pieces.push(this.text.slice(end, at), text.slice(Math.max(0, end - at)));
      end = Math.max(end, at + text.length);
    }
    this.text = pieces.join('') + this.text.slice(end);
  }

  /** Calls `visit` for each match of the global `pattern` in a range. It may return where to go on from. */
  scan(pattern: RegExp, from: number, to: number, visit: Visit): void {
    const text = this.text.slice(from, to);
    for (let next = 0; next < text.length;) {
      const match = matchAt(pattern, text, next);
      if (!match) return;
      const start = from + match.index;
      const end = start + match[0].length;
      next = Math.max(visit(match, start, end) ?? end, start + 1) - from;
    }
  }

  hideAll(pattern: RegExp, from: number, to: number): void {
    this.scan(pattern, from, to, (_, start, end) => this.hide(start, end));
  }

  lineStart(at: number): number {
    return at === 0 ? 0 : this.text.lastIndexOf('\n', at - 1) + 1;
  }

  lineEnd(at: number): number {
    const end = this.text.indexOf('\n', at);
    return end < 0 ? this.text.length : end;
  }

  /** A range of this page as a page of its own, with the roles that it has here. */
  slice(from: number, to: number): Page {
    const part = new Page(this.text.slice(from, to));
    for (const mark of this.marks) part.mark(Math.max(mark.from, from) - from, Math.min(mark.to, to) - from, mark.role);
    return part;
  }

  /** These pages, one after the other. */
  static join(parts: Page[]): Page {
    const page = new Page(parts.map(({ text }) => text).join(''));
    let offset = 0;
    for (const part of parts) {
      for (const { from, to, role } of part.marks) page.mark(offset + from, offset + to, role);
      for (const name of ['headings', 'listings', 'expressions', 'formulas', 'tags'] as const)
        for (const [from, to] of part[name]) page[name].push([offset + from, offset + to]);
      for (const { at, target } of part.links) page.links.push({ at: offset + at, target });
      offset += part.text.length;
    }
    return page;
  }
}

type Visit = (match: RegExpExecArray, from: number, to: number) => number | void;

export interface Format {
  extensions: string[];
  /** Writing, as opposed to source code or data. Only writing gets hints about preferred terms. */
  prose: boolean;
  /** Source code, which search ranks by rules of its own. */
  isCode?: boolean;
  /** The page's text is cut out of a container, so its offsets are not the file's. */
  unwraps?: boolean;
  /** Throws `Skip` for a file of this type that holds no writing, such as a log or a minified script. */
  screen?(text: string): void;
  /** Call it through `readText`, which masks secrets. */
  read(text: string, options: ReadOptions): Page;
}

export interface ReadOptions {
  extension: string;
  /** Of source code, keep only comments and strings. */
  commentsOnly: boolean;
}
