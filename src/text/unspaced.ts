const KANA = /[\u3040-\u30ff]/;
const KATAKANA = /^[\u30a1-\u30fa\u30fc]+$/;

let segmenter: Intl.Segmenter | undefined;

/** The words of a run of Chinese, Japanese or Thai, with the two commonest slips of ICU's dictionary put right. */
export function splitUnspaced(run: string): string[] {
  segmenter ??= new Intl.Segmenter('zh', { granularity: 'word' });
  const isJapanese = KANA.test(run);
  const words: string[] = [];
  let last = '';
  for (const { segment } of segmenter.segment(run)) {
    // A loanword that the dictionary lacks falls into syllables.
    const isSyllable =
      isJapanese && Math.min(segment.length, last.length) <= 2 && KATAKANA.test(segment) && KATAKANA.test(last);
    // 的 ends many Japanese words, but in Chinese it is a word by itself.
    const endsInParticle = !isJapanese && segment.length > 1 && segment.endsWith('的') && segment !== '目的';
    if (isSyllable) words[words.length - 1] += segment;
    else if (endsInParticle) words.push(segment.slice(0, -1), '的');
    else words.push(segment);
    last = segment;
  }
  return words;
}
