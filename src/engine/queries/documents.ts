import { TextDocument } from 'vscode-languageserver-textdocument';
import { fileId } from '../../analysis/snapshot';
import { memo } from '../../math/memo';
import type { FileRef } from '../../protocol/answers';
import type { Edit, OpenDocument, Range } from '../../protocol/requests';
import { readOpenText } from '../../text/formats';
import type { Page } from '../../text/page';
import { foldPath } from '../../text/paths';

/** Whether a line is code depends on those above it, so a document is read whole. A longer one is read around a range. */
const MAX_WHOLE = 400_000;
const AROUND = 20_000;

/** One version of an open document. An edit makes a new one, so what is derived from it can be memoised. */
export interface Version extends Omit<OpenDocument, 'text'> {
  /** Shared with later versions, so it is to be read at once. */
  content: TextDocument;
}

/** A range of a document, with the page that it is in. */
interface Excerpt {
  page: Page;
  /** The page's offset in the document. */
  start: number;
  from: number;
  to: number;
}

const pageOf = memo(({ name, content }: Version) => readOpenText(name, content.getText()));

export function excerptOf(version: Version, range: Range): Excerpt {
  const text = version.content.getText();
  const [from, to] = [range.start, range.end].map((position) => version.content.offsetAt(position));
  if (text.length <= MAX_WHOLE) return { page: pageOf(version), start: 0, from, to };
  const start = Math.max(0, from - AROUND);
  const page = readOpenText(version.name, text.slice(start, from + AROUND));
  return { page, start, from: from - start, to: Math.min(page.text.length, to - start) };
}

export const versionOf = ({ text, ...facts }: OpenDocument): Version => ({
  ...facts,
  content: TextDocument.create(facts.uri, '', 0, text),
});

/** The documents that are open in the editor. */
export class Documents {
  private readonly byUri = new Map<string, Version>();

  open(document: OpenDocument): void {
    this.byUri.set(document.uri, versionOf(document));
  }

  edit(uri: string, edits: Edit[], isAhead: boolean): void {
    const last = this.byUri.get(uri);
    if (last) this.byUri.set(uri, { ...last, isAhead, content: TextDocument.update(last.content, edits, 0) });
  }

  close(uri: string): void {
    this.byUri.delete(uri);
  }

  get(uri: string): Version | undefined {
    return this.byUri.get(uri);
  }

  /** The document that holds unsaved edits of a file. */
  aheadOf(wanted: FileRef): Version | undefined {
    return [...this.byUri.values()].find(
      ({ isAhead, file }) => isAhead && file && foldPath(fileId(file)) === foldPath(fileId(wanted)),
    );
  }
}
