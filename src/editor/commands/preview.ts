import { Range, TextEditorRevealType, ThemeColor, window, type Tab, type TextEditor } from 'vscode';
import type { Place } from '../../protocol/answers';
import type { Kindred } from '../kindred';
import { uriOf } from '../roots';

/** Long enough for a held arrow key to pass a row. */
const DELAY_MS = 80;

const tabs = (): Tab[] => window.tabGroups.all.flatMap((group) => group.tabs);

/** Shows places behind a quick pick, and can put the editors back as they were. No cursor is moved. */
export class Preview {
  private readonly original = window.activeTextEditor;
  private readonly wasPreview = window.tabGroups.activeTabGroup.activeTab?.isPreview;
  private readonly mark = window.createTextEditorDecorationType({
    isWholeLine: true,
    backgroundColor: new ThemeColor('editor.rangeHighlightBackground'),
  });
  /** Takes back the last preview. */
  private undo?: () => Thenable<unknown>;
  private shown?: TextEditor;
  private timer?: NodeJS.Timeout;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(private readonly kindred: Kindred) {}

  show(place?: Place): void {
    clearTimeout(this.timer);
    // A notebook would take the focus.
    if (place && !/\.ipynb$/i.test(place.path))
      this.timer = setTimeout(() => this.enqueue(() => this.reveal(place)), DELAY_MS);
  }

  /** With `restore`, the editor that was active comes back. */
  end(restore: boolean): Promise<unknown> {
    clearTimeout(this.timer);
    return this.enqueue(async () => {
      this.mark.dispose();
      await this.undo?.();
      if (!restore || !this.shown || !this.original) return;
      const { document, viewColumn, selection } = this.original;
      await window.showTextDocument(document, { viewColumn, selection, preview: this.wasPreview });
    });
  }

  /** A file that has gone since it was listed is simply not shown. */
  private enqueue(work: () => Promise<void>): Promise<unknown> {
    return (this.queue = this.queue.then(work).catch(() => {}));
  }

  private async reveal(place: Place): Promise<void> {
    const line = (await this.kindred.ask().lineOf(place)) - 1;
    const before = tabs();
    const editor = await window.showTextDocument(uriOf(place), { preview: true, preserveFocus: true });
    const opened = tabs().filter((tab) => !before.includes(tab));
    if (editor !== this.shown) {
      await this.undo?.();
      const [scrolled] = editor.visibleRanges;
      this.undo = async () => {
        editor.setDecorations(this.mark, []);
        if (scrolled) editor.revealRange(scrolled, TextEditorRevealType.AtTop);
        // With previews turned off, each one is a tab that would stay.
        await window.tabGroups.close(
          opened.filter((tab) => tabs().includes(tab) && !tab.isDirty),
          true,
        );
      };
    }
    this.shown = editor;
    const range = new Range(line, 0, line, 0);
    editor.revealRange(range, TextEditorRevealType.InCenter);
    editor.setDecorations(this.mark, [range]);
  }
}
