// What the webviews and the extension say to each other.
import type { Passage, TermMap } from './answers';
import type { MapRequest, Questions, Remote } from './requests';

/** A measure as menus give it. */
export interface MeasureChoice {
  name: string;
  title: string;
  finds: string;
}

/** What the panel is about: a term, and perhaps another to compare it with. */
export interface Subject {
  term: string;
  /** The words around the term in the editor. */
  context?: string;
  other?: string;
}

/** What every page can call. */
export interface PageHost<Request> extends Remote<Pick<Questions, 'concordance'>> {
  /** Called whenever the page loads. Gives what it was asked to show while it was not there. */
  ready(): { request?: Request; measure: string; measures: MeasureChoice[] };
  /** Cancels the page's open questions, whose answers it no longer wants. */
  moveOn(): void;
  open(place: Passage): Promise<void>;
}

export interface Page<Request> {
  show(request: Request): void;
  /** The index or the chosen measure has changed. */
  refresh(measure: string): void;
}

export interface PanelHost
  extends PageHost<Subject>, Remote<Pick<Questions, 'related' | 'neighbourhood' | 'complete' | 'explain'>> {
  chooseMeasure(measure: string): Promise<void>;
}

export interface PanelPage extends Page<Subject> {
  /** The page follows unless the user has told it not to. */
  cursorMoved(subject: Subject): void;
}

export interface MapHost extends PageHost<Partial<MapRequest>> {
  map(request: MapRequest): Promise<TermMap>;
  exportMap(): Promise<void>;
  showRelatedTerms(term: string): Promise<void>;
}

export type MapPage = Page<Partial<MapRequest>>;
