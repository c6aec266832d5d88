import { decodeHTML } from 'entities/decode';

/** A replacement as long as the text that it replaces. Words ignore the soft hyphens that fill it up. */
export const inPlace = (replacement: string, original: string): string =>
  replacement.padStart(original.length, '\u00ad');

/** Decodes character references without moving anything. One that stands for a sign never turns into markup. */
export const decodeInPlace = (text: string): string =>
  text.replace(/&#?\w{2,31};|<wbr ?\/?>/g, (entity) => {
    const decoded = entity[0] === '<' ? '\u00ad' : decodeHTML(entity);
    if (/^[\p{L}\u00ad'’]$/u.test(decoded)) return inPlace(decoded, entity);
    return (/^\s$/.test(decoded) ? ' ' : '|').padEnd(entity.length);
  });
