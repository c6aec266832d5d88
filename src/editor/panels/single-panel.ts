import type { BirpcReturn } from 'birpc';
import { window, type ViewColumn, type WebviewPanel } from 'vscode';
import type { Place } from '../../protocol/answers';
import type { Questions, Remote } from '../../protocol/requests';
import type { Page, PageHost } from '../../protocol/webviews';
import { Latest } from '../cancellation';
import { columnBeside, openPlace } from '../commands/opening';
import type { Kindred } from '../kindred';
import { chosenMeasure, measures, onSetting } from '../settings';
import { loadWebview } from './webviews';

interface PanelKind {
  /** Names the view type, the script and the style sheet. */
  name: string;
  title: string;
  /** What the page can call, beside or in place of what every page can. */
  host: object;
}

/**
 * A webview of which there is at most one, and which comes back after a reload. A hidden webview is unloaded and gets
 * no messages, so what it is to show waits here until the page asks for it.
 */
export class SinglePanel<Request, OwnPage = unknown> {
  private current?: { panel: WebviewPanel; page: BirpcReturn<Page<Request> & OwnPage, object> };
  private isLoaded = false;
  private waiting?: Request;
  private readonly questions = new Latest();

  constructor(
    private readonly kindred: Kindred,
    private readonly kind: PanelKind,
  ) {
    const refresh = (): void => void this.common?.refresh.asEvent(chosenMeasure(kindred).name);
    kindred.own(
      window.registerWebviewPanelSerializer(`kindred.${kind.name}`, {
        deserializeWebviewPanel: async (panel) => this.adopt(panel),
      }),
      kindred.onNewAnswers(refresh),
      onSetting(['kindred.measure'], refresh),
    );
  }

  /** The page, if it is there to be told anything. */
  get page(): BirpcReturn<Page<Request> & OwnPage, object> | undefined {
    return this.isLoaded ? this.current?.page : undefined;
  }

  /** Questions that are cancelled when the page moves on or goes out of sight. */
  get ask(): Remote<Questions> {
    return this.kindred.ask(this.questions.signal);
  }

  show(request: Request | undefined, viewColumn: ViewColumn, preserveFocus: boolean): void {
    if (!this.common) this.waiting = request;
    else if (request) void this.common.show.asEvent(request);
    if (this.current) this.current.panel.reveal(undefined, preserveFocus);
    else
      this.adopt(
        window.createWebviewPanel(`kindred.${this.kind.name}`, this.kind.title, { viewColumn, preserveFocus }),
      );
  }

  open(place: Place): Promise<void> {
    return openPlace(this.kindred, place, columnBeside(this.current?.panel.viewColumn));
  }

  private get common(): BirpcReturn<Page<Request>, object> | undefined {
    return this.page as BirpcReturn<Page<Request>, object> | undefined;
  }

  private adopt(panel: WebviewPanel): void {
    // A tab from before a reload is only restored when it is shown, and a new panel may have been opened by then.
    if (this.current) return void panel.dispose();
    const { kindred, kind } = this;
    const host: PageHost<Request> = {
      ready: () => {
        const request = this.waiting;
        [this.waiting, this.isLoaded] = [undefined, true];
        return { request, measure: chosenMeasure(kindred).name, measures: measures(kindred) };
      },
      moveOn: () => void this.questions.restart(),
      concordance: (...given) => this.ask.concordance(...given),
      open: (place) => this.open(place),
    };
    this.current = { panel, page: loadWebview(kindred, panel, kind.name, { ...host, ...kind.host }) };
    const unloaded = (): void => {
      this.isLoaded = false;
      this.questions.restart();
    };
    panel.onDidChangeViewState(() => panel.visible || unloaded());
    panel.onDidDispose(() => {
      this.current = undefined;
      unloaded();
    });
  }
}
