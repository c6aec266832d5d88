// What the webviews and the extension say to each other. Both sides import this file.
import type { Explanation, FileRef, Neighbourhood, Passage, Related, TermMap } from './answers';
import type { MeasureName } from '../measures/names';

export type * from './answers';
export { counted } from '../editor/escaping';
export { MEASURE_NAMES, MEASURES, type MeasureName } from '../measures/names';

/** What the panel is about: a term, and perhaps another to compare it with. */
export interface Subject {
  term: string;
  other?: string;
}

interface ShowsSources {
  concordance(term: string, count: number): Promise<Passage[]>;
  open(place: Passage): Promise<void>;
}

export interface PanelHost extends ShowsSources {
  /** Called whenever the page loads. Gives what it was asked to show while it was not there. */
  ready(): { subject?: Subject; measure: MeasureName };
  related(term: string, measure: MeasureName, count: number): Promise<Related>;
  neighbourhood(term: string, measure: MeasureName, count: number): Promise<Neighbourhood>;
  complete(text: string, count: number): Promise<string[]>;
  explain(a: string, b: string, count: number): Promise<Explanation>;
  chooseMeasure(measure: MeasureName): Promise<void>;
}

export interface PanelPage {
  show(subject: Subject): void;
  /** The page follows unless the user has told it not to. */
  cursorMoved(term: string): void;
  refresh(measure: MeasureName): void;
}

export interface MapRequest {
  terms: number;
  measure: MeasureName;
  folder?: FileRef;
}

export interface MapHost extends ShowsSources {
  ready(): Partial<MapRequest> | undefined;
  map(request: MapRequest): Promise<TermMap>;
  exportMap(): Promise<void>;
  showRelatedTerms(term: string): Promise<void>;
}

export interface MapPage {
  show(request: Partial<MapRequest>): void;
}
