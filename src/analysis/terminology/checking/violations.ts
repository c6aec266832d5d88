import { addTo } from '../../../math/arrays';
import { memo } from '../../../math/memo';
import type { Violation } from '../../../protocol/answers';
import { UNSPACED_LETTER } from '../../../text/characters';
import { matchAt } from '../../../text/patterns';
import { proseOf } from '../../../text/prose';
import type { Reading } from '../../../text/prose/blocks';
import { literal, sourceFor, type Context } from './contexts';
import { applied, doubtOf, fixOf } from './fixes';
import { inCaseOf, startsSentence } from './capitals';
import type { Rule } from './rules';

const TOKEN = new RegExp(String.raw`[${UNSPACED_LETTER}]|(?:(?![${UNSPACED_LETTER}])[\p{L}\p{M}\p{N}])+`, 'gu');
const KEPT_PATTERNS = 5000;

const compiled = memo((key: string) => new RegExp(key.slice(1), key[0] === 'i' ? 'iuy' : 'uy'), KEPT_PATTERNS);
const termPattern = memo(({ rejected }: Rule) => new RegExp(literal(rejected).replaceAll('\\s+', '[\\s>]+'), 'iuy'));

export interface Match {
  rule: Rule;
  from: number;
  to: number;
}

/** Finds the uses of rejected terms. */
export class Checker {
  /** By the first word of the rejected term, with the number of signs before that. */
  private readonly byWord = new Map<string, { rule: Rule; lead: number }[]>();

  constructor(readonly rules: Rule[]) {
    for (const rule of rules) {
      const [first] = rule.rejected.matchAll(TOKEN);
      if (first) addTo(this.byWord, first[0].toLowerCase(), { rule, lead: first.index });
    }
  }

  /** Every place that spells a rejected term, whatever stands around it. */
  private spelledIn(text: string): Match[] {
    const found: Match[] = [];
    for (const { index, 0: word } of text.matchAll(TOKEN))
      for (const { rule, lead } of this.byWord.get(word.toLowerCase()) ?? []) {
        const match = index >= lead && matchAt(termPattern(rule), text, index - lead);
        if (match) found.push({ rule, from: match.index, to: match.index + match[0].length });
      }
    return found;
  }

  /** In the text of one block. */
  matchesIn(text: string): Match[] {
    let end = 0;
    return this.spelledIn(text).filter(
      (match) => match.from >= end && holds(match.rule.contexts, text, match) && (end = match.to),
    );
  }

  /** Throws for MDX that cannot be parsed. */
  violationsIn(name: string, source: string): Violation[] {
    // Most files have none, and need not be parsed.
    const starts = this.spelledIn(source).map(({ from }) => from);
    if (starts.length === 0) return [];
    const prose = proseOf(name, source);
    const all = prose.readingsAt(starts.sort((a, b) => a - b)).flatMap((reading) => this.inBlock(source, reading));
    // Plain words in place of plain words change no markup. Anything else is tried out.
    const doubtful = all.filter(
      ({ from, to, replacement, whyNoFix }) => !whyNoFix && !isHarmless(source, from, to, replacement),
    );
    if (doubtful.length === 0 || prose.hasShapeOf(applied(source, doubtful))) return all;
    return all.map((each) =>
      doubtful.includes(each) ? { ...each, whyNoFix: 'the new words would change the markup' } : each,
    );
  }

  private inBlock(source: string, reading: Reading): Violation[] {
    const { text, offsets } = reading;
    const all = this.matchesIn(text).map((match) => {
      const [from, to] = [offsets[match.from], offsets[match.to - 1] + 1];
      const words = fixAt(text, match);
      const replacement = inCaseOf(
        text.slice(match.from, match.to),
        match.rule.rejected,
        words ?? match.rule.replacement,
        startsSentence(text.slice(Math.max(0, match.from - 20), match.from)),
      );
      const hint = { from, to, found: source.slice(from, to), replacement };
      // Markup may stand inside it.
      const isWhole = to - from === match.to - match.from;
      const violation =
        words === undefined ? { ...hint, whyNoFix: 'its form is in doubt' } : fixOf(source, reading, match, hint);
      return {
        inText: { ...violation, from: match.from, to: match.to, replacement },
        violation,
        isWhole,
      };
    });
    const fixes = all.filter(({ isWhole, violation }) => isWhole && !violation.whyNoFix);
    // The new words must not bring up further fixes, or a second run would change the text again.
    const changed = applied(
      text,
      fixes.map(({ inText }) => inText),
    );
    const fixableIn = (words: string): number =>
      this.matchesIn(words).filter((match) => fixAt(words, match) !== undefined && !doubtOf(words, match)).length;
    const isSettled = fixes.length === 0 || fixableIn(changed) <= fixableIn(text) - fixes.length;
    return all
      .filter(({ isWhole }) => isWhole)
      .map(({ violation }) =>
        isSettled ? violation : { whyNoFix: 'the new words would break another rule', ...violation },
      );
  }
}

const fixAt = (text: string, match: Match): string | undefined =>
  match.rule.fixes.find(({ contexts }) => holds(contexts, text, match))?.replacement;

const holds = (contexts: Context[], text: string, { rule, from }: Match): boolean =>
  contexts.every((context) =>
    matchAt(compiled((context.isCased ? ' ' : 'i') + sourceFor(context, rule.rejected)), text, from),
  );

const PLAIN = /^\p{L}(?:[\p{L}\p{M}\d' -]*[\p{L}\p{M}])?$/u;

/** Words in square brackets may become the label of a definition. */
const isHarmless = (source: string, from: number, to: number, replacement: string): boolean =>
  PLAIN.test(source.slice(from, to)) &&
  PLAIN.test(replacement) &&
  !/^[^[\]\n]{0,200}\](?!\()/.test(source.slice(to, to + 202));
