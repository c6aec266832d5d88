import { decodeHTMLStrict } from 'entities/decode';
import { SOFT_HYPHEN, type Page } from '../page';

export const ENTITY = /&#?\w{1,31};/g;

/** A replacement as long as the text that it replaces, for a part of a word. */
export const inPlace = (replacement: string, original: string): string =>
  replacement.padStart(original.length, SOFT_HYPHEN);

/** What a character reference stands for, at the reference's own length. One that stands for nothing stays. */
export function decodedInPlace(entity: string): string {
  const decoded = decodeHTMLStrict(entity);
  if (/^[\p{L}\p{M}\u00ad'’-]$/u.test(decoded)) return inPlace(decoded, entity);
  return /^[\s\p{Cc}]/u.test(decoded) ? ' '.repeat(entity.length) : decoded.padEnd(entity.length, SOFT_HYPHEN);
}

/** Call it once the page is marked, so that no reference turns into markup. */
export function decodeEntities(page: Page): Page {
  page.text = page.text.replace(ENTITY, decodedInPlace);
  return page;
}
