import type { BirpcReturn } from 'birpc';
import { window, type ViewColumn, type WebviewPanel } from 'vscode';
import type { Passage } from '../../protocol/answers';
import type { Kindred } from '../kindred';
import { columnBeside, openPlace } from '../commands/opening';
import { loadWebview } from './webviews';

interface PanelKind<Host> {
  /** Names the view type, the script and the style sheet. */
  name: string;
  title: string;
  host: Host;
}

/**
 * A webview of which there is at most one, and which comes back after a reload. A hidden webview is unloaded and gets
 * no messages, so what it is to show waits here until the page asks for it.
 */
export class SinglePanel<Page extends { show(request: Request): void }, Request> {
  private current?: { panel: WebviewPanel; page: BirpcReturn<Page, object> };
  private isLoaded = false;
  private waiting?: Request;

  constructor(
    private readonly kindred: Kindred,
    private readonly kind: PanelKind<object>,
  ) {
    kindred.own(
      window.registerWebviewPanelSerializer(`kindred.${kind.name}`, {
        deserializeWebviewPanel: async (panel) => this.adopt(panel),
      }),
    );
  }

  /** The page, if it is there to be told anything. */
  get page(): BirpcReturn<Page, object> | undefined {
    return this.isLoaded ? this.current?.page : undefined;
  }

  show(request: Request | undefined, viewColumn: ViewColumn, preserveFocus: boolean): void {
    if (!this.page) this.waiting = request;
    else if (request) void (this.page as BirpcReturn<{ show(request: Request): void }, object>).show.asEvent(request);
    if (this.current) this.current.panel.reveal(undefined, preserveFocus);
    else
      this.adopt(
        window.createWebviewPanel(`kindred.${this.kind.name}`, this.kind.title, { viewColumn, preserveFocus }),
      );
  }

  /** For the page's `ready` call. */
  takeWaiting(): Request | undefined {
    const request = this.waiting;
    this.waiting = undefined;
    this.isLoaded = true;
    return request;
  }

  private adopt(panel: WebviewPanel): void {
    // A tab from before a reload is only restored when it is shown, and a new panel may have been opened by then.
    if (this.current) return void panel.dispose();
    const sources = {
      concordance: (term: string, count: number) => this.kindred.api.concordance(term, count),
      open: (place: Passage) => openPlace(place, columnBeside(panel.viewColumn)),
    };
    this.current = {
      panel,
      page: loadWebview<Page, object>(this.kindred, panel, this.kind.name, { ...sources, ...this.kind.host }),
    };
    panel.onDidChangeViewState(() => (this.isLoaded &&= panel.visible));
    panel.onDidDispose(() => ([this.current, this.isLoaded] = [undefined, false]));
  }
}
