import {
  Range,
  TabInputText,
  TextEditorRevealType,
  ThemeColor,
  window,
  type Tab,
  type TextEditor,
  type Uri,
  type ViewColumn,
} from 'vscode';
import type { Place } from '../../protocol/answers';
import type { Kindred } from '../kindred';
import { uriOf } from '../roots';

/** Long enough for a held arrow key to pass a row. */
const DELAY_MS = 80;

const uriIn = (tab?: Tab): Uri | undefined => (tab?.input instanceof TabInputText ? tab.input.uri : undefined);

/** The editor makes its tab objects anew whenever one changes, so a tab is known only by its file and its group. */
const tabOf = (uri: Uri, column: ViewColumn): Tab | undefined =>
  window.tabGroups.all
    .find(({ viewColumn }) => viewColumn === column)
    ?.tabs.find((tab) => uriIn(tab)?.toString() === uri.toString());

/** Shows places behind a quick pick, and can put the editors back as they were. No cursor is moved. */
export class Preview {
  private readonly column = window.tabGroups.activeTabGroup.viewColumn;
  private readonly original = uriIn(window.tabGroups.activeTabGroup.activeTab);
  /** A preview would take this one's place. */
  private readonly usersPreview = window.tabGroups.activeTabGroup.tabs.some(({ isPreview }) => isPreview);
  private readonly mark = window.createTextEditorDecorationType({
    isWholeLine: true,
    backgroundColor: new ThemeColor('editor.rangeHighlightBackground'),
  });
  private shown?: { editor: TextEditor; wasOpen: boolean; scrolled?: Range };
  private timer?: NodeJS.Timeout;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(private readonly kindred: Kindred) {}

  show(place?: Place): void {
    clearTimeout(this.timer);
    // A notebook would take the focus.
    const work = place && !/\.ipynb$/i.test(place.path) ? () => this.reveal(place) : () => this.restore();
    this.timer = setTimeout(() => this.enqueue(work), DELAY_MS);
  }

  end(): Promise<unknown> {
    clearTimeout(this.timer);
    return this.enqueue(() => this.restore()).finally(() => this.mark.dispose());
  }

  /** A file that has gone since it was listed is simply not shown. */
  private enqueue(work: () => Promise<void>): Promise<unknown> {
    return (this.queue = this.queue.then(work).catch(() => {}));
  }

  private async reveal(place: Place): Promise<void> {
    const [uri, line] = [uriOf(place), (await this.kindred.ask().lineOf(place)) - 1];
    const last = this.shown;
    if (last?.editor.document.uri.toString() !== uri.toString()) {
      this.scrollBack();
      const wasOpen = tabOf(uri, this.column) !== undefined;
      const editor = await this.open(uri, wasOpen || !this.usersPreview);
      this.shown = { editor, wasOpen, scrolled: editor.visibleRanges.at(0) };
      await this.close(last);
    }
    const range = new Range(line, 0, line, 0);
    this.shown!.editor.revealRange(range, TextEditorRevealType.InCenter);
    this.shown!.editor.setDecorations(this.mark, [range]);
  }

  private async restore(): Promise<void> {
    const { shown, original } = this;
    if (!shown) return;
    this.scrollBack();
    this.shown = undefined;
    if (original) await this.open(original, true);
    await this.close(shown);
  }

  /** Asking for a preview leaves a tab that is open as it is. */
  private open(uri: Uri, preview: boolean): Thenable<TextEditor> {
    return window.showTextDocument(uri, { viewColumn: this.column, preview, preserveFocus: true });
  }

  private scrollBack(): void {
    const { editor, scrolled } = this.shown ?? {};
    editor?.setDecorations(this.mark, []);
    if (scrolled) editor!.revealRange(scrolled, TextEditorRevealType.AtTop);
  }

  private async close(shown: Preview['shown']): Promise<void> {
    const tab = shown && !shown.wasOpen && tabOf(shown.editor.document.uri, this.column);
    if (tab) await window.tabGroups.close(tab, true);
  }
}
