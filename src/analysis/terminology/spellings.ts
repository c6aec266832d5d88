import { addTo } from '../../math/arrays';
import { american, isParticle } from '../../text/languages/english-forms';
import { CODE, JOINED, FORM_SHIFT } from '../../text/stream';
import { COMPOUND, PLAIN } from '../../text/word';
import { proseCounts } from '../map/key-terms';
import type { Snapshot } from '../snapshot';
import type { Candidate, Variant } from './candidate';
import { mapInSteps, type Steps } from '../../math/steps';
import { COMPETING } from './parameters';

/** Each term that the prose writes as one word or with hyphens, by its letters alone. Identifiers are left out. */
function* wordVariants(snapshot: Snapshot): Steps<Map<string, Variant[]>> {
  const { vocabulary, corpus, index } = snapshot;
  const prose = yield* proseCounts(index);
  const groups = new Map<string, Variant[]>();
  for (let term = 0; term < corpus.normalFormOfTerm.length; term++) {
    yield;
    const forms = vocabulary
      .forms(term)
      .filter((form) => prose[form] > 0 && /^\p{L}\p{Ll}*(?:-\p{L}\p{Ll}*)*$/u.test(index.lexicon.spelling(form)));
    if (forms.length === 0) continue;
    const normalForm = vocabulary.normalForm(term);
    const own =
      forms
        .sort((a, b) => prose[b] - prose[a])
        .find((form) => index.lexicon.normalForm(form) === corpus.normalFormOfTerm[term]) ?? forms[0];
    const count = forms.reduce((uses, form) => uses + prose[form], 0);
    if (normalForm.length >= 4)
      addTo(groups, american(normalForm.replaceAll('-', '')), { text: index.lexicon.spelling(own), count, term });
  }
  return groups;
}

/** Adds the ways of writing each of those as two words. */
function* addOpenForms({ vocabulary, index }: Snapshot, groups: Map<string, Variant[]>): Steps<void> {
  const { lexicon } = index;
  // A particle is a stop word and so has no term; it goes by its normal form, counted down from -2.
  const unitOf = new Int32Array(lexicon.forms.size).map((_, form) => {
    if (lexicon.kind(form) === PLAIN) return vocabulary.termOfForm(form);
    return lexicon.kind(form) > COMPOUND && isParticle(lexicon.spelling(form)) ? -2 - lexicon.normalForm(form) : -1;
  });
  const seconds = new Map<number, Map<number, { letters: string; text: string; count: number }>>();
  for (const [letters, [{ term, count }]] of groups) {
    yield;
    // In a large workspace, the words used once are half of all and not worth the search.
    if (count < 2 && groups.size > 20_000) continue;
    const normalForm = vocabulary.normalForm(term!).replaceAll('-', '');
    for (let cut = 3; cut <= normalForm.length - 2; cut++) {
      const first = vocabulary.termOfNormalForm(normalForm.slice(0, cut));
      if (first < 0 || vocabulary.normalForm(first).length !== cut) continue;
      const rest = normalForm.slice(cut);
      const second = isParticle(rest)
        ? -2 - lexicon.normalForms.find(rest)
        : rest.length > 2
          ? vocabulary.termOfNormalForm(rest)
          : -1;
      if (second === -1) continue;
      if (!seconds.has(first)) seconds.set(first, new Map());
      seconds.get(first)!.set(second, { letters, text: `${normalForm.slice(0, cut)} ${rest}`, count: 0 });
    }
  }
  // Only the bare first word counts: `logs in` is no way of writing `login`.
  const followers = Array.from(unitOf, (unit, form) =>
    unit >= 0 && lexicon.normalForm(form) === vocabulary.corpus.normalFormOfTerm[unit] ? seconds.get(unit) : undefined,
  );
  yield* mapInSteps(index.files, ({ stream: { words } }) => {
    for (let at = 1; at < words.length; at++) {
      if (!(words[at] & JOINED) || words[at - 1] & CODE) continue;
      const open = followers[words[at - 1] >> FORM_SHIFT]?.get(unitOf[words[at] >> FORM_SHIFT]);
      if (open) open.count++;
    }
  });
  for (const forms of seconds.values())
    for (const { letters, text, count } of forms.values()) if (count > 0) addTo(groups, letters, { text, count });
}

/** `log in`, `login` and `log-in`; `colour` and `color`. */
export function* competingSpellings(snapshot: Snapshot): Steps<Candidate[]> {
  const groups = yield* wordVariants(snapshot);
  yield* addOpenForms(snapshot, groups);
  return [...groups.values()].flatMap((variants) => {
    const [a, ...others] = variants.sort((x, y) => y.count - x.count || (x.text < y.text ? -1 : 1));
    return others.map((b) => {
      const texts = [a.text, b.text];
      const open = texts.find((text) => text.includes(' '));
      // Grammar asks for `server-side code` but `on the server side`, and for `a setup` but `to set up`.
      const byGrammar = open && (texts.some((text) => text.includes('-')) || isParticle(open.split(' ')[1]));
      const isStray = open !== undefined && b.count < a.count / COMPETING.strayRatio;
      const doubt = (byGrammar ? COMPETING.doubt : 1) * (isStray ? COMPETING.doubt : 1);
      return {
        a,
        b,
        kind: 'spelling' as const,
        score: doubt * (b.count / (b.count + 1)) * ((a.count + b.count) / (a.count + b.count + 3)),
      };
    });
  });
}
