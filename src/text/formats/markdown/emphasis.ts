import { KINDS, NEWLINE, OTHER, SPACE } from '../../characters';

/** A run of `*` or `_`. */
export interface Delimiter {
  sign: string;
  from: number;
  length: number;
  canOpen: boolean;
  canClose: boolean;
  /** How many of its signs are not paired yet. */
  left: number;
}

const kindAt = (text: string, at: number): number => {
  const kind = at < 0 || at >= text.length ? SPACE : KINDS[text.charCodeAt(at)];
  return kind === NEWLINE ? SPACE : text[at] === '_' ? OTHER : kind;
};

/** CommonMark's flanking rules. Undefined for a run that can neither open nor close, as inside `snake_case`. */
export function delimiterOf(text: string, from: number, to: number): Delimiter | undefined {
  const before = kindAt(text, from - 1);
  const after = kindAt(text, to);
  const followsWord = before > SPACE;
  const leadsWord = after > SPACE;
  const sign = text[from];
  const canOpen = after !== SPACE && (!followsWord || (leadsWord && sign === '*'));
  const canClose = before !== SPACE && (!leadsWord || (followsWord && sign === '*'));
  return canOpen || canClose ? { sign, from, length: to - from, left: to - from, canOpen, canClose } : undefined;
}

/** Further back than this, an opener is a stray sign. The bound keeps the search linear. */
const MAX_OPEN = 30;

/** CommonMark's "process emphasis": pairs delimiters, lowering their `left`. */
export function pairDelimiters(delimiters: Delimiter[]): void {
  const open: Delimiter[] = [];
  for (const closer of delimiters) {
    const lowest = Math.max(0, open.length - MAX_OPEN);
    for (let nth = open.length - 1; closer.canClose && closer.left > 0 && nth >= lowest; nth--) {
      const opener = open[nth];
      const breaksRuleOfThree =
        (opener.canClose || closer.canOpen) && (opener.length + closer.length) % 3 === 0 && closer.length % 3 !== 0;
      if (opener.sign !== closer.sign || breaksRuleOfThree) continue;
      const paired = Math.min(opener.left, closer.left);
      opener.left -= paired;
      closer.left -= paired;
      open.length = opener.left > 0 ? nth + 1 : nth;
    }
    if (closer.canOpen && closer.left > 0) open.push(closer);
  }
}
