// Everything that a host can tell or ask the engine. Each boundary between threads carries these and nothing else.
import type {
  Checked,
  Competing,
  Explanation,
  FileRef,
  Neighbourhood,
  Passage,
  Place,
  Related,
  RelatedFile,
  Report,
  SearchAnswer,
  TermMap,
  Violation,
} from './answers';
import type { Status } from './host';
import type { TermLists } from './term-lists';
import type { Workspace } from './workspace';

/** Zero-based, in UTF-16 code units, as in the editor. */
export interface Position {
  line: number;
  character: number;
}

export interface Range {
  start: Position;
  end: Position;
}

/** A document as the editor holds it, saved or not. */
export interface OpenDocument {
  uri: string;
  /** Its extension says how to read the text. */
  name: string;
  text: string;
  /** The file of the workspace that it is, or that it is a cell of. */
  file?: FileRef;
  /** Its lines are those that places in the file count, and they differ from the saved ones. */
  isAhead: boolean;
}

export interface Edit {
  range: Range;
  text: string;
}

/** A range of a document. If that has been closed since, the saved file stands in. */
export interface Focus {
  uri: string;
  file?: FileRef;
  range: Range;
}

export interface TermAt {
  text: string;
  range: Range;
  inCode: boolean;
}

export interface HoverRequest {
  measure: string;
  count: number;
  onlyProse: boolean;
}

export interface MapRequest {
  terms: number;
  measure: string;
  folder?: FileRef;
}

export const MAP_DEFAULTS: MapRequest = { terms: 300, measure: 'logsim' };
export const MAX_MAP_TERMS = 2000;
export const MAP_FORMATS = ['gexf', 'svg', 'csv', 'json'] as const;
export type MapFormat = (typeof MAP_FORMATS)[number];

export interface ExportRequest {
  kind: 'neighbours' | 'matrix' | 'vectors' | 'vale';
  measure?: string;
  /** Without them, the workspace's key terms. */
  terms?: string[];
  /** Neighbours for each term. */
  count: number;
}

export interface CheckRequest {
  /** Changes the files on disk, or tells how they would change. */
  fix?: 'write' | 'diff';
}

/** The first snapshot, or the first one with an embedding. */
export type Stage = 'index' | 'embedding';

/** These change the engine's state, in the order in which they are sent. */
export interface Commands {
  /** Starts on a workspace, or applies new settings to the one that is open. */
  open(workspace: Workspace): void;
  /** Looks again at these files and folders, or at all. */
  refresh(changed?: FileRef[]): void;
  /** Reads every file again. The present snapshot answers until the new one is ready. */
  rebuild(): void;
  stopIndexing(): void;
  /** Returns once that stage is there, or once it is clear that it will not come. */
  available(stage: Stage): void;
  /** Returns once answers show every change so far. */
  updated(): Status;
  /** Returns once every change so far is in the index exactly. */
  idle(): Status;
  save(): void;
  openDocument(document: OpenDocument): void;
  editDocument(uri: string, edits: Edit[], isAhead: boolean): void;
  closeDocument(uri: string): void;
}

/** These answer from the last finished snapshot, and never wait for indexing. A measure is given by its name. */
export interface QuickQuestions {
  /** The phrase, identifier or word at a position, found as the index finds them. */
  termAt(uri: string, position: Position): TermAt | undefined;
  /** The words of the passage around a position. As a `context`, they pick between a term's meanings. */
  contextAt(uri: string, position: Position): string;
  /** That term with its list, unless it is in code and only prose is wanted. It goes before all other work. */
  hover(uri: string, position: Position, wanted: HoverRequest): (TermAt & { answer: Related }) | undefined;
  related(text: string, measure: string, count: number, context?: string): Related;
  neighbourhood(text: string, measure: string, count: number, context?: string): Neighbourhood;
  complete(text: string, count: number): string[];
  /** A regular expression, to be used without regard to case, for every way in which the workspace writes these. */
  patternOf(texts: string[]): string;
  /** The passages in which a term weighs most. */
  concordance(text: string, count: number, context?: string): Passage[];
  /** `within` is a file, folder or glob, from the root. */
  search(text: string, count: number, within?: string): SearchAnswer;
  relatedPassages(focus: Focus, count: number): Passage[];
  /** Undefined for a file that is not in the index. */
  relatedFiles(file: FileRef, count: number): RelatedFile[] | undefined;
  /** The uses of rejected terms in an open document. */
  violationsIn(uri: string): Violation[];
  /** The line that a place from an earlier answer is on now, with unsaved edits. */
  lineOf(place: Place): number;
}

/** These wait for the stage that they need, and throw the reason if it will not come. */
export interface Analyses {
  similarity(pairs: [string, string][], measure: string): (number | null)[];
  explain(a: string, b: string, count: number): Explanation;
  /** Lists up to `max` skipped files for each reason, and counts them all. */
  report(max: number): Report;
  map(request: Partial<MapRequest>): TermMap;
  competing(): Competing[];
  /** Passages that use a text in just this spelling. */
  examples(text: string, count: number): Passage[];
  /** Every use of a rejected term in the saved files. */
  check(request: CheckRequest): Checked;
  export(request: ExportRequest): Uint8Array;
}

/** These need no workspace. They are the engine's so that the editor's own thread loads and runs none of their code. */
export interface Conversions {
  formatMap(map: TermMap, format: MapFormat): string;
  /** A measure's scores for a symmetric table of counts. */
  scoreCounts(counts: number[][], measure: string): number[][];
  /** Throws if the bytes are not text in UTF-8 or in that encoding. */
  decodeTermFile(bytes: Uint8Array, encoding?: string): string;
  /** Throws if the text has a mistake. `inAscii` writes other letters as escapes. */
  addToTermFile(text: string, additions: Partial<TermLists>, inAscii?: boolean): string;
  /** Throws if the text has a mistake. An entry that is not there is passed over. */
  removeFromTermFile(text: string, entries: Partial<TermLists>): string;
  readGarganText(bytes: Uint8Array, encoding?: string): Pick<TermLists, 'stop' | 'groups' | 'phrases'>;
}

/** Each can be cancelled, and is then rejected. */
export interface Questions extends QuickQuestions, Analyses, Conversions {}

/** An API as it is implemented, where any call may take its time. */
export type Handlers<Api> = {
  [Name in keyof Api]: Api[Name] extends (...given: infer Given) => infer Result
    ? (...given: Given) => Result | Promise<Result>
    : never;
};

/** An API as it is seen from another thread. */
export type Remote<Api> = {
  [Name in keyof Api]: Api[Name] extends (...given: infer Given) => infer Result
    ? (...given: Given) => Promise<Awaited<Result>>
    : never;
};

/** What the query worker takes. A question has a number, by which it can be cancelled. */
export interface Wire extends Commands {
  ask(id: number, name: keyof Questions, given: unknown[]): unknown;
  cancel(id: number): void;
}
