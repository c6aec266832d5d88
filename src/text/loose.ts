// Words as search compares them: more loosely than the index, which keeps `résumé` from `resume`.
import { stemmer } from 'stemmer';
import { american } from './languages/english-forms';

const LETTERS: Record<string, string> = { ß: 'ss', æ: 'ae', œ: 'oe', ø: 'o', ł: 'l', đ: 'd', ı: 'i', ة: 'ه', ى: 'ي' };
/** Accents, and the hamza that Arabic typists leave out. The marks of other scripts make other letters. */
const ACCENTS = /[\u0300-\u036f\u0653-\u0655]/g;

/** Korean writes these onto the end of a noun, and Arabic and Hebrew these onto its start. */
const PARTICLES =
  /(?<=^\p{sc=Hangul}{2,}?)들?(?:에서|에게|한테|으로|부터|까지|처럼|보다|이나|이다|입니다|[에로와과의이가을를])?[은는도만의]?$/u;
const ARTICLES = /^(?:[وف]?(?:[بك]?ال|لل)|[ובלמש]?ה)(?=.{3})/;

/** A normal form without the accents that people do not type. */
export const unaccented = (normalForm: string): string =>
  /^[ -~]*$/.test(normalForm)
    ? normalForm
    : normalForm
        .normalize('NFD')
        .replace(ACCENTS, '')
        .normalize()
        .replace(/[ßæœøłđıةى]/g, (letter) => LETTERS[letter]);

/** What the spellings of one word share. */
export const looseFormOf = (normalForm: string): string =>
  unaccented(normalForm).replace(/[_-]/g, '').replace(ARTICLES, '').replace(PARTICLES, '');

/** What the words of one family share, as `validate`, `validator` and `validation` do. */
export const stemOf = (normalForm: string): string => stemmer(american(looseFormOf(normalForm)));
