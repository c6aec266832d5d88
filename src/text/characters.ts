export const OTHER = 0;
export const SPACE = 1;
export const NEWLINE = 2;
/** A letter of a script that is written without spaces. */
export const UNSPACED = 3;
/** Goes on a word but cannot start one: an accent, a vowel sign, a soft hyphen. */
export const MARK = 4;
export const LETTER = 5;

export const UNSPACED_LETTER =
  '\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Thai}\\p{sc=Lao}\\p{sc=Khmer}\\p{sc=Myanmar}';
const STARTS_UNSPACED = new RegExp(`^[${UNSPACED_LETTER}]`, 'u');

export const isUnspaced = (word: string): boolean => word.charCodeAt(0) >= 0xe00 && STARTS_UNSPACED.test(word);

/** The kind of each UTF-16 code unit. Surrogates, which are nearly always emoji, separate words. */
export const KINDS = classify([
  // The replacement character counts as a letter so that a broken word is seen, and dropped, whole.
  [/[\p{L}\p{Nd}_\ufffd]+/gu, LETTER],
  [/(?:\p{Mn}|\p{Mc}|\u00ad|\u200c)+/gu, MARK],
  [new RegExp(`(?:[${UNSPACED_LETTER}\\u30fc\\uff70]|\\u3099|\\u309a)+`, 'gu'), UNSPACED],
  [/\p{Variation_Selector}+/gu, OTHER],
  [/\s+/g, SPACE],
  [/\n/g, NEWLINE],
]);

function classify(rules: [RegExp, number][]): Uint8Array {
  const units = new Uint16Array(0x10000);
  for (let unit = 0; unit < units.length; unit++) units[unit] = unit >= 0xd800 && unit < 0xe000 ? 0 : unit;
  const everyUnit = Buffer.from(units.buffer).toString('utf16le');
  const kinds = new Uint8Array(units.length);
  for (const [pattern, kind] of rules) {
    for (const run of everyUnit.matchAll(pattern)) kinds.fill(kind, run.index, run.index + run[0].length);
  }
  return kinds;
}
