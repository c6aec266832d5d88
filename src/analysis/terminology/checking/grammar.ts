// Which forms of a rejected English term are wrong where, and which form of the preferred one takes their place.
import { isParticle } from '../../../text/languages/english-forms';
import {
  inflect,
  isUncountable,
  verbhoodOf,
  type Form,
  type Verbhood,
} from '../../../text/languages/english-inflection';
import { COMPOUND, describe } from '../../../text/word';
import * as where from './contexts';
import { not, type Context } from './contexts';

/** One form of a rejected term. */
export interface Use {
  rejected: string;
  replacement: string;
  /** All of these must hold for a hint. */
  contexts: Context[];
  /** The first of these whose contexts hold is the fix. With none, the hint has no fix. */
  fixes: { contexts: Context[]; replacement: string }[];
}

const ADJECTIVE =
  /^(?:new|old|long|short|high|low|hard|soft|big|small|large|black|white|full|free|open|single|double)$/i;

const wordsOf = (term: string): string[] => term.split(/\s+/);
const lastOf = (term: string): string => term.split(/[\s-]/).at(-1)!;
/** `set up`, `get rid of`, `make sure`. */
const isPhrasalVerb = (term: string): boolean =>
  term.includes(' ') &&
  verbhoodOf(wordsOf(term)[0].toLowerCase()) !== 'never' &&
  (describe(lastOf(term)).kind > COMPOUND || /^(?:back|sure|certain)$/.test(lastOf(term)));
/** A phrasal verb takes its ending on its first word, and anything else on its last. */
const headOf = (term: string): string => (isPhrasalVerb(term) ? wordsOf(term)[0] : lastOf(term));

function verbhoodOfTerm(term: string): Verbhood {
  if (isPhrasalVerb(term)) return 'mostly';
  return /[\s\p{Lu}]/u.test(term) || isParticle(lastOf(term)) ? 'never' : verbhoodOf(term);
}

/** The ending that a term is listed with. `setting` and `feed` are words of their own. */
function endingOf(term: string): string {
  const head = headOf(term);
  const { inflection } = describe(head);
  if (inflection?.certain) return 's';
  const isVerbForm = verbhoodOf(head) === 'never' && inflection?.lemmas.some((lemma) => verbhoodOf(lemma) !== 'never');
  return isVerbForm ? (head.endsWith('ing') ? 'ing' : 'ed') : '';
}

function inForm(term: string, form: Form): string {
  const words = wordsOf(term);
  const head = isPhrasalVerb(term) ? 0 : words.length - 1;
  return words.with(head, inflect(words[head], form)).join(' ');
}

/** `news` is no form of `new`, nor `evening` of `even`. */
function hasForm(term: string, form: Form): boolean {
  const head = headOf(term);
  if (form === 'base') return true;
  if (!/^\p{sc=Latin}{2,}$/u.test(head) || (endingOf(term) && (endingOf(term) !== 'ing' || form !== 'plural')))
    return false;
  if (/\p{Lu}$/u.test(head)) return form === 'plural';
  const inflected = inflect(head.toLowerCase(), form);
  return (
    inflected !== head.toLowerCase() &&
    (!/(?:s|ed|ing)$/.test(inflected) || describe(inflected).inflection !== undefined)
  );
}

/** With `fixable` false, it has no fix anywhere. */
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
  if (preferred.includes(' ') && isParticle(lastOf(preferred)))
    return [use(rejected, preferred, [where.AS_PHRASAL_VERB])];
  const base = rejected.includes(' ')
    ? use(rejected, preferred, [where.AS_PHRASAL_NOUN])
    : use(rejected, preferred, [], [not(where.AS_PHRASAL_VERB), not(where.BEFORE_OBJECT)]);
  return [base, use(`${rejected}s`, inForm(preferred, 'plural'))];
}

/** The two are one word, so its endings carry over. */
export function respelledUses(rejected: string, preferred: string): Use[] {
  const endsInParticle = (term: string): boolean => /[\s-]/.test(term) && isParticle(lastOf(term));
  if (rejected.toLowerCase() !== preferred.toLowerCase() && [rejected, preferred].some(endsInParticle))
    return phrasalUses(rejected, preferred);
  const [wasOpen, isOpen] = [rejected, preferred].map((term) => term.includes(' '));
  // Two words side by side need not be one thing: `the file names the output`, `to run time trials`, `any one`, `a new line`.
  const isJoined = wasOpen && !isOpen;
  const contexts = isJoined ? [not(where.MAY_BE_VERB)] : [];
  const fixable =
    !(isJoined && wordsOf(rejected).some((word) => ADJECTIVE.test(word) || describe(word).kind > COMPOUND)) && [];
  const base =
    isJoined && preferred.includes('-')
      ? use(rejected, preferred, [...contexts, where.AS_MODIFIER], fixable)
      : use(
          rejected,
          preferred,
          isOpen && !wasOpen && rejected.includes('-') ? [not(where.AS_MODIFIER)] : contexts,
          fixable,
        );
  // A plural modifies nothing, so it needs no hyphen.
  const forms: Form[] = wasOpen ? (preferred.includes('-') ? [] : ['plural']) : ['plural', 'past', 'participle', 'ing'];
  const inflected = forms.filter((form) => hasForm(rejected, form));
  return [base, ...inflected.map((form) => use(inForm(rejected, form), inForm(preferred, form), contexts, fixable))];
}

/** A verb that is not the same in the past as after `has` needs the words around it to tell which is meant. */
function pastUses(rejected: string, preferred: string): Use[] {
  const [past, participle] = [inForm(preferred, 'past'), inForm(preferred, 'participle')];
  const forms = (['past', 'participle'] as const).filter((form) => hasForm(rejected, form));
  const areAlike = inForm(rejected, 'past') === inForm(rejected, 'participle');
  if (!areAlike || past === participle)
    return forms.map((form) => use(inForm(rejected, form), inForm(preferred, form)));
  const fixes = [
    { contexts: [where.AS_PARTICIPLE], replacement: participle },
    { contexts: [where.AS_PAST], replacement: past },
  ];
  return forms.slice(0, 1).map((form) => ({ ...use(inForm(rejected, form), participle), fixes }));
}

/** For a preferred term that can be a verb. */
function verbUses(rejected: string, preferred: string, isVerbOnly: boolean): Use[] {
  const wasVerbOnly = verbhoodOfTerm(rejected) === 'mostly';
  // `set` and `split` are their own past, which the other verb is not.
  const isOwnPast = inForm(rejected, 'participle') === rejected && inForm(preferred, 'participle') !== preferred;
  const asPresent = isOwnPast
    ? [where.AS_VERB, not(where.AS_PAST)]
    : isVerbOnly && !wasVerbOnly
      ? [where.MAY_BE_IMPERATIVE]
      : [];
  const silent = isVerbOnly ? [not(where.AS_NOUN)] : [];
  const third = isVerbOnly && !wasVerbOnly ? [where.AS_THIRD_PERSON] : [];
  return [
    use(rejected, preferred, silent, asPresent),
    ...(hasForm(rejected, 's')
      ? [use(inForm(rejected, 's'), inForm(preferred, 's'), isVerbOnly ? [not(where.AFTER_DETERMINER)] : [], third)]
      : []),
    ...(hasForm(rejected, 'ing')
      ? [use(inForm(rejected, 'ing'), inForm(preferred, 'ing'), [], [not(where.AFTER_DETERMINER)])]
      : []),
    ...pastUses(rejected, preferred),
  ];
}

/** For a preferred term that is a noun or an adjective. */
function nounUses(rejected: string, preferred: string): Use[] {
  const verbhood = verbhoodOfTerm(rejected);
  const silent = verbhood === 'never' ? [] : [not(where.AS_VERB)];
  const asNoun = {
    never: [],
    seldom: [not(where.MAY_BE_VERB)],
    often: [not(where.MAY_BE_IMPERATIVE), not(where.AS_THIRD_PERSON)],
    mostly: [where.AS_NOUN],
  }[verbhood];
  const [wasMass, isMass] = [rejected, preferred].map((term) => isUncountable(lastOf(term)));
  const uses = [use(rejected, preferred, silent, [...asNoun, ...(isMass && !wasMass ? [not(where.AS_COUNTED)] : [])])];
  if (hasForm(rejected, 'plural')) {
    const hasPlural = !isMass && hasForm(preferred, 'plural');
    uses.push(
      use(
        inForm(rejected, 'plural'),
        hasPlural ? inForm(preferred, 'plural') : preferred,
        verbhood === 'often' || verbhood === 'mostly' ? [not(where.BEFORE_OBJECT)] : [],
        hasPlural && asNoun,
      ),
    );
  }
  // `blacklisted` is the rejected word too, but nobody is known to inflect the other so.
  const isSameKind =
    verbhoodOfTerm(preferred) === 'never' && !preferred.includes(' ') && verbhood !== 'seldom' && verbhood !== 'never';
  const others = (['past', 'participle'] as const).filter((form) => isSameKind && hasForm(rejected, form));
  return [...uses, ...others.map((form) => use(inForm(rejected, form), preferred, [], false))];
}

function usesByKind(rejected: string, preferred: string): Use[] {
  const [was, is] = [rejected, preferred].map(verbhoodOfTerm);
  // `docs` and `documentation` take other verbs. A noun such as `tooling` is no form of anything.
  const isOtherForm =
    endingOf(rejected) !== endingOf(preferred) &&
    !(was === 'never' && endingOf(rejected) + endingOf(preferred) === 'ing');
  // `let you run` for `allow you to run`; and nobody knows which word of `speed things along` is the verb.
  const isOtherConstruction =
    [rejected, preferred].some((term) => /^(?:let|make|have)$/.test(term)) ||
    (was === 'mostly' && is === 'never' && verbhoodOf(wordsOf(preferred)[0]) === 'mostly');
  if (isOtherForm || isOtherConstruction) {
    const forms = (['base', 'plural', 'ing', 'past'] as const).filter((form) => hasForm(rejected, form));
    return forms.map((form) => use(inForm(rejected, form), preferred, [], false));
  }
  if (was !== 'never' && (is === 'mostly' || is === 'often')) return verbUses(rejected, preferred, is === 'mostly');
  if (isPhrasalVerb(rejected)) return phrasalUses(rejected, preferred);
  // A noun gives way to a verb only where it is used as one: `to login` for `to sign in`.
  return is === 'mostly' ? [use(rejected, preferred, [where.AS_PHRASAL_VERB])] : nounUses(rejected, preferred);
}

/** The two are different words. */
export function replacedUses(rejected: string, preferred: string): Use[] {
  const always = [not(where.MENTIONED), not(where.beside(preferred))];
  // `teams` is not the product.
  if (/^\p{Lu}/u.test(rejected)) always.push(not(where.IN_SMALL_LETTERS));
  return usesByKind(rejected, preferred).map((each) => ({ ...each, contexts: [...always, ...each.contexts] }));
}
