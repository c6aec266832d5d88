import { countOf } from '../../corpus/tokens';
import { addTo, sum } from '../../math/arrays';
import { mapInSteps, type Steps } from '../../math/steps';
import { american, isParticle } from '../../text/languages/english-forms';
import { CODE } from '../../text/stream';
import { proseCounts, proseShare } from '../map/key-terms';
import type { Snapshot } from '../snapshot';
import type { Candidate, Variant } from './candidate';
import { SPELLINGS } from './parameters';
import { compoundRole, phrasalRole, type Role } from './roles';
import { eachUse } from './uses';

interface Spelling extends Variant {
  /** Its normal form in each inflection. */
  inflections: string[];
  roles?: Map<Role | undefined, number>;
}

const isOpen = ({ text }: Spelling): boolean => text.includes(' ');
const isPhrasal = ({ text }: Spelling): boolean => isParticle(text.split(' ')[1] ?? '');

/** Each term that the prose writes as one word or with hyphens, by its letters alone. Identifiers are left out. */
function* wordSpellings(snapshot: Snapshot): Steps<Spelling[][]> {
  const { vocabulary, corpus, index, meanings } = snapshot;
  const { lexicon } = index;
  const prose = yield* proseCounts(index);
  const groups = new Map<string, Spelling[]>();
  const minUses = Math.floor(corpus.tokens.length / SPELLINGS.tokensPerUse);
  for (let term = 0; term < corpus.normalFormOfTerm.length; term++) {
    if (countOf(corpus, term) < minUses) continue;
    yield;
    const forms = vocabulary
      .forms(term)
      .filter((form) => prose[form] > 0 && /^\p{L}\p{Ll}*(?:-\p{L}\p{Ll}*)*$/u.test(lexicon.spelling(form)));
    if (forms.length === 0) continue;
    const normalForm = vocabulary.normalForm(term);
    // A keyword such as `typename` cannot be spelt otherwise.
    const isFromCode =
      !(meanings && meanings.words.ofTerm[term] >= 0) && proseShare(snapshot, prose, term) < SPELLINGS.minInProse;
    if (normalForm.length < 4 || isFromCode) continue;
    const inflections = [
      ...new Set(
        forms.sort((a, b) => prose[b] - prose[a]).map((form) => lexicon.normalForms.text(lexicon.normalForm(form))),
      ),
    ];
    const text = inflections.includes(normalForm) ? normalForm : inflections[0];
    const count = forms.reduce((uses, form) => uses + prose[form], 0);
    addTo(groups, american(normalForm.replaceAll('-', '')), { text, count, term, inflections });
  }
  return [...groups.values()];
}

/**
 * The ways of writing a word as two that the workspace has, and that stand together more often than by chance. They
 * take only the word's own inflections, so `data based` is no way of writing `database`, nor `logs in` of `login`.
 */
function* openSpellings(snapshot: Snapshot, groups: Spelling[][]): Steps<Spelling[][]> {
  const { vocabulary, corpus, index } = snapshot;
  const termOf = (word: string): number => (word.length > 2 ? vocabulary.termOfNormalForm(word) : -1);
  const possible = yield* mapInSteps(groups, (group) => {
    const letters = group[0].text.replaceAll('-', '');
    const found: (Spelling & { byChance: number })[] = [];
    for (let cut = 3; cut <= letters.length - 2; cut++) {
      const first = termOf(letters.slice(0, cut));
      if (first < 0 || vocabulary.normalForm(first).length !== cut) continue;
      const second = termOf(letters.slice(cut));
      if (second < 0 && !isParticle(letters.slice(cut))) continue;
      const closed = group.flatMap(({ inflections }) => inflections.map((each) => each.replaceAll('-', '')));
      const open = (word: string): string => `${word.slice(0, cut)} ${word.slice(cut)}`;
      const byChance = second < 0 ? 0 : (countOf(corpus, first) * countOf(corpus, second)) / corpus.tokens.length;
      found.push({
        text: open(letters),
        count: 0,
        inflections: [...new Set([...closed, `${letters}s`])].map(open),
        byChance,
      });
    }
    return found;
  });
  const [owners, texts] = inflectionsOf(possible.flat());
  yield* eachUse(index, texts, (nth) => owners[nth].count++);
  return possible.map((found) => found.filter(({ count, byChance }) => count > SPELLINGS.minLift * byChance));
}

/** Each inflection of these spellings, and the spelling that it belongs to. */
const inflectionsOf = (spellings: Spelling[]): [Spelling[], string[]] => [
  spellings.flatMap((spelling) => spelling.inflections.map(() => spelling)),
  spellings.flatMap(({ inflections }) => inflections),
];

/** Counts the roles of a sample of each spelling's uses, in the groups that have an open one. */
function* addRoles(snapshot: Snapshot, groups: Spelling[][]): Steps<void> {
  const phrasal = new Set(groups.filter((group) => group.some(isPhrasal)).flat());
  const [owners, texts] = inflectionsOf(groups.filter((group) => group.some(isOpen)).flat());
  const seen = new Int32Array(texts.length);
  yield* eachUse(snapshot.index, texts, (nth, use) => {
    const owner = owners[nth];
    if (use.words[use.from] & CODE || seen[nth]++ % Math.ceil(owner.count / SPELLINGS.sample) > 0) return;
    const role = (phrasal.has(owner) ? phrasalRole : compoundRole)(snapshot, use);
    owner.roles ??= new Map();
    owner.roles.set(role, (owner.roles.get(role) ?? 0) + 1);
  });
}

/** The uses of the rarer spelling where the other would do. Grammar has no say between two that are each one word. */
function clashes(a: Spelling, b: Spelling): number {
  if (!isOpen(a) && !isOpen(b)) return b.count;
  return sum([...(a.roles ?? [])].map(([role, uses]) => (role ? Math.min(uses, b.roles?.get(role) ?? 0) : 0)));
}

/** `log in`, `login` and `log-in`; `colour` and `color`. */
export function* competingSpellings(snapshot: Snapshot): Steps<Candidate[]> {
  const words = yield* wordSpellings(snapshot);
  const open = yield* openSpellings(snapshot, words);
  const groups = words.map((group, nth) => group.concat(open[nth])).filter((group) => group.length > 1);
  yield* addRoles(snapshot, groups);
  return groups.flatMap((group) => {
    const [a, ...others] = group.sort((x, y) => y.count - x.count || (x.text < y.text ? -1 : 1));
    return others.flatMap((b) => {
      const uses = clashes(a, b);
      const doubt = isOpen(a) || isOpen(b) ? SPELLINGS.doubt : 0;
      const weight = doubt > 0 && `${a.text}${b.text}`.includes('-') ? SPELLINGS.hyphenWeight : 1;
      const score = weight * (uses / (uses + 1 + doubt)) * ((a.count + b.count) / (a.count + b.count + 3));
      // Any two words take a hyphen before a noun, so one such use does not make them a compound.
      const isCasual = uses === 1 && isOpen(a) && b.text.includes('-');
      return uses > 0 && !isCasual ? { a, b, kind: 'spelling' as const, score } : [];
    });
  });
}
