export const LONGEST_WORD = 80;

const HEX = /^(?=.*\d.*\d)(?:[\da-f]{7,}|[\da-f-]{16,})$/i;
const ACCESS_KEY = /^(?=.*\d[A-Z])[A-Z\d]{20,}$/;
const LEADING_DIGIT = /^_*\p{Nd}/u;
const SHORT_NAME = /^\d[A-Z]{1,2}$/;
/** Pieces too short to be the words of an identifier. */
const FRAGMENTS = /[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+/g;

export const isDigit = (unit: number): boolean => unit >= 0x30 && unit <= 0x39;

/** A number, size or date (but not `3D` or `2FA`), or a word with a character lost in decoding. */
export function isNotAWord(text: string): boolean {
  return (LEADING_DIGIT.test(text) && !SHORT_NAME.test(text)) || text.includes('\ufffd');
}

/** Of the text that is no word, what people search for: a number, a version, a date, an error's code, a commit. */
export const isNumber = (text: string): boolean => text.length <= 40 && (isDigit(text.charCodeAt(0)) || HEX.test(text));

/** A hash, UUID, key or stretch of base64. Their case and digits change far more often than an identifier's. */
export function isEncoded(text: string): boolean {
  if (text.length < 7 || !/.[A-Z\d]/.test(text)) return false;
  if (HEX.test(text) || ACCESS_KEY.test(text)) return true;
  if (text.length < 12) return false;
  return text.split(/[_-]/).some((piece) => {
    const fragments = piece.length < 12 ? [] : (piece.match(FRAGMENTS) ?? []);
    const wordLetters = fragments.filter((part) => part.length > 2 && /[aeiouy]/i.test(part)).join('').length;
    return fragments.length * 3 >= piece.length && wordLetters < 0.62 * piece.length;
  });
}

const ENCODED_UNITS = new Uint8Array(128).map((_, unit) => Number(/[\w+/=-]/.test(String.fromCharCode(unit))));
export const mayBeEncoded = (unit: number): boolean => unit < 128 && ENCODED_UNITS[unit] === 1;

const ADDRESS_UNITS = new Uint8Array(128).map((_, unit) =>
  Number(/[^\s<>"'`()[\]{}|]/.test(String.fromCharCode(unit))),
);
/** Accented letters go on a web address; the punctuation and letters of unspaced scripts end it. */
export const mayBeAddress = (unit: number): boolean =>
  unit < 128 ? ADDRESS_UNITS[unit] === 1 : unit > 0xa0 && unit < 0xe00;
