import type { Preference } from '../../protocol/term-lists';
import { inside, literal, sourceFor } from '../terminology/checking/contexts';
import { inCaseOf } from '../terminology/checking/capitals';
import { rulesOf, type Rule } from '../terminology/checking/rules';

const HEAD = `extends: substitution
# Written by \`kindred export vale\` from kindred.terms.json. Each key is one form of a rejected term, and where it is wrong.
message: "Use '%s' instead of '%s'."
level: warning
ignorecase: true
nonword: true
capitalize: true
action:
  name: replace
`;

/** The term comes first, so that most places are passed over at once. Vale names a script without `sc=`. */
function keyOf({ rejected, contexts }: Rule): string {
  const tests = contexts.map((context) =>
    context.isCased ? `(?-i:${sourceFor(context, rejected)})` : sourceFor(context, rejected),
  );
  return `(?=${literal(rejected)})${tests.join('')}${literal(rejected)}`.replaceAll('\\p{sc=', '\\p{');
}

/** Vale has one replacement for a key, and tries the longer keys first. It only knows to give a replacement one capital. */
function swapsOf(rule: Rule): Rule[] {
  const { rejected, replacement, contexts, fixes } = rule;
  const others = fixes.filter((fix) => fix.replacement !== replacement);
  const shouted = inCaseOf(rejected.toUpperCase(), rejected, replacement);
  if (shouted === shouted.toUpperCase() && shouted !== replacement)
    others.push({ contexts: [inside(rejected.toUpperCase(), 0, true)], replacement: shouted });
  return [...others.map((other) => ({ ...rule, ...other, contexts: [...other.contexts, ...contexts] })), rule];
}

/** A Vale substitution rule. JSON strings are valid YAML, where a key over 1,024 characters must follow a `?`. */
export function valeRule(preferred: Preference[]): string {
  const swaps = rulesOf(preferred)
    .flatMap(swapsOf)
    .map((rule) => `  ? ${JSON.stringify(keyOf(rule))}\n  : ${JSON.stringify(rule.replacement)}\n`);
  return `${HEAD}${swaps.length > 0 ? 'swap:' : 'swap: {}'}\n${swaps.join('')}`;
}
