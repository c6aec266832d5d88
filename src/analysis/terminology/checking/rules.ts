// From "use this instead of that" to each form of the rejected term, with where it is wrong and what takes its place.
import type { Preference } from '../../../protocol/term-lists';
import { american, isParticle } from '../../../text/languages/english-forms';
import { inflect, isIrregularVerb, isUncountable, type Form } from '../../../text/languages/english-inflection';
import { describe, normalFormOf } from '../../../text/word';
import * as where from './contexts';
import { not, type Context } from './contexts';

/** What is known of English words. */
export interface Dictionary {
  /** The share of a word's uses that are as a noun, if the word is known. */
  nounShare(word: string): number | undefined;
  /** Whether the workspace has this very word. */
  isUsed(word: string): boolean;
}

/** One form of a rejected term. */
export interface Rule {
  rejected: string;
  replacement: string;
  /** All of these must hold for a hint. */
  contexts: Context[];
  /** The first of these whose contexts hold is the fix. With none, the hint has no fix. */
  fixes: { contexts: Context[]; replacement: string }[];
  /** The two are one word, so it needs no other gender or case in any language. */
  isRespelling: boolean;
}

type Use = Pick<Rule, 'rejected' | 'replacement' | 'contexts' | 'fixes'>;

const NOUN = { only: 0.85, never: 0.15, mayBeVerb: 0.97, alike: 0.35 };

const lettersOf = (term: string): string => american(normalFormOf(term).replace(/[\s-]/g, ''));
const wordsOf = (term: string): string[] => term.split(/\s+/);
const lastOf = (term: string): string => term.split(/[\s-]/).at(-1)!.toLowerCase();
const isPhrasalVerb = (term: string): boolean => term.includes(' ') && isParticle(wordsOf(term).at(-1)!);
const isPlural = (term: string): boolean => /s$/.test(term) && describe(lastOf(term)).inflection?.certain === true;

/** A phrasal verb takes its ending on its first word, and anything else on its last. */
function inForm(term: string, form: Form): string {
  const words = wordsOf(term);
  const head = isPhrasalVerb(term) ? 0 : words.length - 1;
  return words.with(head, inflect(words[head], form)).join(' ');
}

/** `news` is no form of `new`, nor `evening` of `even`. */
function hasForm(term: string, form: Form): boolean {
  const head = isPhrasalVerb(term) ? wordsOf(term)[0] : lastOf(term);
  if (form === 'base') return true;
  if (!/^\p{sc=Latin}{2,}$/u.test(head) || isPlural(term)) return false;
  if (/\p{Lu}$/u.test(term)) return form === 'plural';
  const inflected = inflect(head.toLowerCase(), form);
  return isIrregularVerb(head) ? inflected !== head || form === 'plural' : describe(inflected).inflection !== undefined;
}

const use = (
  rejected: string,
  replacement: string,
  contexts: Context[] = [],
  fixable: Context[] | false = [],
): Use => ({
  rejected,
  replacement,
  contexts,
  fixes: fixable ? [{ contexts: fixable, replacement }] : [],
});

/** `set up` is the verb and `setup` the noun, so each is wrong only in the other's place. */
function phrasalUses(rejected: string, preferred: string): Use[] {
  if (preferred.includes(' ')) return [use(rejected, preferred, [where.AS_PHRASAL_VERB])];
  const plural = (term: string): string => `${term}s`;
  const base = rejected.includes(' ')
    ? use(rejected, preferred, [where.AS_PHRASAL_NOUN])
    : use(rejected, preferred, [], [not(where.AS_PHRASAL_VERB), not(where.BEFORE_OBJECT)]);
  return [base, use(plural(rejected), plural(preferred))];
}

function respelledUses(rejected: string, preferred: string): Use[] {
  const [isOpen, isOpened] = [rejected, preferred].map((term) => term.includes(' '));
  if (
    rejected.toLowerCase() !== preferred.toLowerCase() &&
    [rejected, preferred].some((term) => /[\s-]/.test(term) && isParticle(lastOf(term)))
  )
    return phrasalUses(rejected, preferred);
  // Two words side by side need not be one thing: `the file names the output`, `to run time trials`.
  const contexts = isOpen && !isOpened ? [not(where.MAY_BE_VERB)] : [];
  if (isOpen && !isOpened && preferred.includes('-')) contexts.push(where.AS_MODIFIER);
  if (isOpened && !isOpen && rejected.includes('-')) contexts.push(not(where.AS_MODIFIER));
  const forms: Form[] = isOpen ? ['base', 'plural'] : ['base', 'plural', 'past', 'participle', 'ing'];
  const isOfStopWords =
    isOpen && !isOpened && wordsOf(rejected).some((word) => !describe(word).inflection && describe(word).kind > 1);
  return forms
    .filter((form) => hasForm(rejected, form))
    .map((form) => use(inForm(rejected, form), inForm(preferred, form), contexts, !isOfStopWords && []));
}

/** Which parts of speech a term can be. An adjective is neither. */
function partsOf(term: string, { nounShare, isUsed }: Dictionary) {
  const head = lastOf(term);
  const isOneWord = !term.includes(' ');
  const isInflected =
    isOneWord && isUsed(inflect(head, 'past')) && (isUsed(inflect(head, 'ing')) || isIrregularVerb(head));
  const share = isPhrasalVerb(term) ? 0 : /\p{Lu}/u.test(term) || isParticle(head) ? 1 : nounShare(head);
  const isVerb =
    isPhrasalVerb(term) || (isOneWord && (isInflected || (isIrregularVerb(head) && !(share! > NOUN.mayBeVerb))));
  return { share, isVerb, isNounOnly: share! >= NOUN.only && !isVerb };
}

function replacedUses(rejected: string, preferred: string, dictionary: Dictionary): Use[] {
  const [old, next] = [partsOf(rejected, dictionary), partsOf(preferred, dictionary)];
  const always = [not(where.MENTIONED), not(where.beside(preferred))];
  // `teams` is not the product.
  if (/^\p{Lu}/u.test(rejected)) always.push(not(where.IN_SMALL_LETTERS));
  if (isPhrasalVerb(rejected) && !next.isVerb)
    return phrasalUses(rejected, preferred).map((each) => ({ ...each, contexts: [...always, ...each.contexts] }));

  const mayBeVerb = old.isVerb || !(old.share! > NOUN.mayBeVerb);
  const isUnlike = Math.abs(old.share! - next.share!) > NOUN.alike;
  const uses: Use[] = [];
  const add = (form: Form, contexts: Context[], fixable: Context[] | false, as = form): unknown =>
    hasForm(rejected, form) &&
    uses.push(
      use(inForm(rejected, form), fixable ? inForm(preferred, as) : preferred, [...always, ...contexts], fixable),
    );

  // The table does not tell a verb from an adjective, but the two terms are of one kind.
  const [wasVerbOnly, isVerbOnly] = [old, next].map(({ share }) => share! <= NOUN.never && (old.isVerb || next.isVerb));
  if (isVerbOnly) {
    const asVerb = wasVerbOnly ? [] : [where.MAY_BE_IMPERATIVE];
    add('base', [not(where.AS_NOUN)], asVerb);
    add('s', [not(where.AS_NOUN)], wasVerbOnly ? [] : [where.AS_THIRD_PERSON]);
  } else {
    const isCountable = !isUncountable(lastOf(preferred)) || isUncountable(lastOf(rejected));
    const agrees = isPlural(rejected) === isPlural(preferred) && (next.isNounOnly || !isUnlike);
    const asNoun = next.isNounOnly && mayBeVerb ? [not(where.MAY_BE_VERB)] : [];
    const silent = next.isNounOnly && mayBeVerb ? [not(where.AS_VERB)] : [];
    if (next.isNounOnly && isUnlike) asNoun.push(where.AS_NOUN);
    add('base', silent, agrees && [...asNoun, ...(isCountable ? [] : [not(where.AS_COUNTED)])]);
    const hasPlural = agrees && !isUncountable(lastOf(preferred)) && hasForm(preferred, 'plural');
    add('plural', [], hasPlural && (mayBeVerb && !next.isVerb ? [...asNoun, not(where.AS_THIRD_PERSON)] : []));
  }
  if (next.isNounOnly || (rejected.includes(' ') && !isPhrasalVerb(rejected))) return uses;

  // A word that is not known to be a verb gets no verb's ending.
  const isVerb = next.isVerb || (next.share! < NOUN.only && !preferred.includes(' '));
  add('ing', [], isVerb && [not(where.AFTER_DETERMINER)]);
  if (!hasForm(rejected, 'past') && !hasForm(rejected, 'participle')) return uses;
  const [past, participle] = [inForm(preferred, 'past'), inForm(preferred, 'participle')];
  if (inForm(rejected, 'past') !== inForm(rejected, 'participle') || past === participle || !isVerb) {
    add('past', [], isVerb && []);
    add('participle', [], isVerb && []);
  } else {
    const fixes = [
      { contexts: [where.AS_PARTICIPLE], replacement: participle },
      { contexts: [where.AS_PAST], replacement: past },
    ];
    uses.push({ rejected: inForm(rejected, 'past'), replacement: participle, contexts: always, fixes });
  }
  return uses;
}

/** Where one preferred term is itself rejected further on, the last of the chain is meant. */
function finalOf(term: string, next: Map<string, string>): string {
  for (const seen = new Set<string>(); next.has(term) && !seen.has(term); term = next.get(term)!) seen.add(term);
  return term;
}

/** The longest first. Of two rules for one text, the earlier holds. */
export function rulesOf(preferences: Preference[], dictionary: Dictionary): Rule[] {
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
    for (const each of isRespelling
      ? respelledUses(rejected, preferred)
      : replacedUses(rejected, preferred, dictionary)) {
      const contexts = [not(where.IN_NAME), not(where.ALONE), ...each.contexts];
      if (isRecased) contexts.push(...casesOf(each.replacement).map((text) => not(where.inside(text, 0, true))));
      else {
        if (!/\p{Lu}/u.test(rejected)) contexts.push(not(where.IN_PROPER_NAME));
        const start = each.replacement.toLowerCase().indexOf(each.rejected.toLowerCase());
        for (const text of start < 0 ? [] : [each.replacement]) contexts.push(not(where.inside(text, start, false)));
      }
      const key = each.rejected.toLowerCase();
      if (!rules.has(key) || (key === rejected.toLowerCase() && !next.has(rules.get(key)!.rejected)))
        rules.set(key, { ...each, contexts, isRespelling });
    }
  }
  return [...rules.values()].sort((a, b) => b.rejected.length - a.rejected.length);
}

const capitalised = (word: string): string =>
  word === word.toLowerCase() ? word.replace(/^\p{Ll}/u, (first) => first.toUpperCase()) : word;

/** A term as it is, and as a sentence's start or a heading in capitals has it. */
const casesOf = (term: string): string[] => [...new Set([term, capitalised(term), term.toUpperCase()])];

/** A replacement with the capitals that the text has added to the rejected term. Capitals of its own stay. */
export function inCaseOf(found: string, rejected: string, replacement: string): string {
  if (rejected.toLowerCase() === replacement.toLowerCase()) return replacement;
  const [isShouted, wasShouted] = [found, rejected].map(
    (text) => /\p{Lu}{2}/u.test(text) && text === text.toUpperCase(),
  );
  if (isShouted && !wasShouted) return replacement.toUpperCase();
  if (!/^\p{Lu}/u.test(found)) return replacement;
  const isTitle = /[\s-]\p{Lu}/u.test(found) && !/[\s-]\p{Lu}/u.test(rejected);
  return replacement.replace(isTitle ? /[^\s-]+/g : /^[^\s-]+/, capitalised);
}
