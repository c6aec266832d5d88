// From "use this instead of that" to a rule for each form of the rejected term. The rules depend on the lists alone.
import type { Preference } from '../../../protocol/term-lists';
import { american } from '../../../text/languages/english-forms';
import { normalFormOf } from '../../../text/word';
import { casesOf } from './capitals';
import * as where from './contexts';
import { not } from './contexts';
import { replacedUses, respelledUses, type Use } from './grammar';

export interface Rule extends Use {
  /** The two are one word, so it needs no other gender or case in any language. */
  isRespelling: boolean;
}

const lettersOf = (term: string): string => american(normalFormOf(term).replace(/[\s-]/g, ''));

/** Where one preferred term is itself rejected further on, the last of the chain is meant. */
function finalOf(term: string, next: Map<string, string>): string {
  for (const seen = new Set<string>(); next.has(term) && !seen.has(term); term = next.get(term)!) seen.add(term);
  return term;
}

/** The longest first. Of two rules for one text, the earlier holds. */
export function rulesOf(preferences: Preference[]): Rule[] {
  const pairs = preferences.flatMap(({ use, insteadOf }) =>
    insteadOf.map((rejected) => [rejected.normalize(), use.normalize()] as const),
  );
  const next = new Map(pairs.toReversed());
  const rules = new Map<string, Rule>();
  for (const [rejected, named] of pairs) {
    const preferred = finalOf(named, next);
    const isRespelling = lettersOf(rejected) === lettersOf(preferred);
    const isRecased = rejected.toLowerCase() === preferred.toLowerCase();
    if (rejected === preferred) continue;
    for (const each of isRespelling ? respelledUses(rejected, preferred) : replacedUses(rejected, preferred)) {
      const contexts = [not(where.IN_NAME), not(where.ALONE), ...each.contexts];
      if (isRecased) contexts.push(...casesOf(each.replacement).map((text) => not(where.inside(text, 0, true))));
      else {
        if (!/\p{Lu}/u.test(rejected)) contexts.push(not(where.IN_PROPER_NAME), not(where.IN_CAMEL_CASE));
        const start = each.replacement.toLowerCase().indexOf(each.rejected.toLowerCase());
        if (start >= 0) contexts.push(not(where.inside(each.replacement, start, false)));
      }
      // A term that is listed goes before the same text as a form of another.
      const key = each.rejected.toLowerCase();
      if (!rules.has(key) || (each.rejected === rejected && !next.has(rules.get(key)!.rejected)))
        rules.set(key, { ...each, contexts, isRespelling });
    }
  }
  return [...rules.values()].sort((a, b) => b.rejected.length - a.rejected.length);
}
