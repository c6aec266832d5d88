export type Keywords = ReadonlySet<string>;

/** What a range of text is. Text that no mark covers is prose; a set of keywords marks code. */
export type Role = 'prose' | 'hidden' | 'tag' | Keywords;

export interface Mark {
  from: number;
  to: number;
  role: Role;
}

export interface Heading {
  at: number;
  title: string;
}

/** Thrown by a reader for a file that should not be indexed. The message is the reason shown to the user. */
export class Skip extends Error {}

/**
 * A file's text and what its format says about it. Formats mark ranges rather than cut them out, so every word keeps
 * its place in the source. Later marks override earlier ones.
 */
export class Page {
  readonly marks: Mark[] = [];
  readonly headings: Heading[] = [];
  /** Where each document starts, for a file that holds several. */
  readonly documents: number[] = [];
  /** Ranges of code, with the comments in them. */
  readonly listings: [from: number, to: number][] = [];
  /** Targets as written. A wiki link keeps its opening `[[`. */
  readonly links: string[] = [];

  constructor(readonly text: string) {}

  mark(from: number, to: number, role: Role): void {
    if (from < to) this.marks.push({ from, to, role });
  }

  hide(from: number, to: number): void {
    this.mark(from, to, 'hidden');
  }

  heading(at: number, title: string): void {
    const plain = title.slice(0, 200).replace(/\s+/g, ' ').trim();
    if (plain) this.headings.push({ at, title: plain });
  }

  /** Calls `visit` for each match of the global `pattern` in a range. It may return where to go on from. */
  scan(pattern: RegExp, from: number, to: number, visit: Visit): void {
    const text = this.text.slice(from, to);
    for (let next = 0; next < text.length;) {
      pattern.lastIndex = next;
      const match = pattern.exec(text);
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
}

type Visit = (match: RegExpExecArray, from: number, to: number) => number | void;

export interface Format {
  extensions: string[];
  /** Writing, as opposed to source code or data. Only writing gets hints about preferred terms. */
  prose: boolean;
  /** The page's text is cut out of a container, so its offsets are not the file's. */
  unwraps?: boolean;
  /** Throws `Skip` for a file of this type that holds no writing, such as a log or a minified script. */
  screen?(text: string): void;
  read(text: string, options: ReadOptions): Page;
}

export interface ReadOptions {
  extension: string;
  /** Of source code, keep only comments and strings. */
  commentsOnly: boolean;
}
