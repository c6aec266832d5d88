/** What a word may be an inflection of. The workspace decides which of these guesses is a real word. */
export interface Inflection {
  /** Likeliest first. */
  lemmas: string[];
  /** The first lemma stands even where the workspace never uses it. */
  certain?: boolean;
  /** The word is a noun of its own if its plural is in use, as `setting` is beside `set`. */
  unlessNoun?: boolean;
}

export interface Language {
  /** A few very common words that tell this language from the others. */
  markers: string[];
  stopWords: ReadonlySet<string>;
  /** Stop words that may stand inside a phrase, as in `base de données`. */
  connectors?: ReadonlySet<string>;
  /** `normalForm` is in lower case; `spelling` is as written. */
  inflection(normalForm: string, spelling: string): Inflection | undefined;
}

export const words = (list: string): string[] => list.trim().split(/\s+/);

const SHORTEST_STEM = 3;

/** Compiles rules such as `aux>al` or `es>,e`: an ending and what may replace it. The first that fits applies. */
export function endings(rules: string): (normalForm: string) => string[] | undefined {
  const parsed = words(rules).map((rule) => {
    const [ending, replacements = ''] = rule.split('>');
    return { ending, replacements: replacements.split(',') };
  });
  return (normalForm) => {
    const rule = parsed.find(
      ({ ending, replacements }) =>
        normalForm.endsWith(ending) &&
        normalForm.length - ending.length + Math.min(2, replacements[0].length) >= SHORTEST_STEM,
    );
    return rule?.replacements.map((replacement) => normalForm.slice(0, -rule.ending.length) + replacement);
  };
}

/** Inflection for a language whose nouns take a plural in -s, from the rules for its plurals and for its other forms. */
export function pluralsThenForms(pluralRules: string, formRules: string, uninflected = ''): Language['inflection'] {
  const plurals = endings(pluralRules);
  const forms = endings(formRules);
  const exceptions = new Set(words(uninflected));
  return (normalForm) => {
    if (exceptions.has(normalForm)) return undefined;
    const singulars = plurals(normalForm);
    if (singulars) return { lemmas: singulars, certain: true };
    const lemmas = forms(normalForm);
    return lemmas && { lemmas, unlessNoun: true };
  };
}
