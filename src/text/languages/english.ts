import { IRREGULAR_PLURALS, IRREGULAR_VERBS } from './english-forms';
import { words, type Inflection, type Language } from './language';

// Published lists either stop short (no `not`, no `when`) or take words that name things in software (`get`, `call`).
const STOP_WORDS = `
  a about above according across actually after afterwards again against ago albeit all almost alone along alongside
  already also although always am amid among amongst an and another any anybody anyhow anymore anyone anything anyway
  anywhere are around as at away be became because become becomes becoming been before beforehand behind being below
  beside besides between beyond both but by can cannot cf could despite did do does doing done down due during each eg
  either else elsewhere enough especially etc even ever every everybody everyone everything everywhere except few for
  from further furthermore had has have having he hence her here hereby herein hers herself him himself his how however
  ie if in indeed instead into is it its itself just latter least less lest like likewise ll many may maybe me meanwhile
  merely might more moreover most mostly much must my myself namely nearly neither never nevertheless no nobody none
  nonetheless nor not nothing now nowhere of off often on once one ones only onto or other others otherwise ought our
  ours ourselves out over own per perhaps please quite rather re really same several shall she should simply since so
  some somebody somehow someone something sometime sometimes somewhat somewhere still such than that the their theirs
  them themselves then thence there thereafter thereby therefore therein thereof these they this those though through
  throughout thus till to together too toward towards under unless unlike until unto up upon us usually ve versus very
  via vs was we well were what whatever when whence whenever where whereas whereby wherein wherever whether which
  whichever while whilst who whoever whom whose why will with within without would yes yet you your yours yourself
  yourselves`;

/** Words that only look inflected. */
const UNINFLECTED = new Set(
  words(`
    alias analytics athletics atlas bias canvas chaos diabetes economics electronics ethics genetics goods graphics lens
    linguistics mars mathematics means mechanics news physics politics series species wales
    bed embed hundred naked sacred shed united wicked
    boeing ceiling clothing evening herring lightning marketing morning pudding sibling sterling viking wedding`),
);

const IRREGULAR = new Map([...IRREGULAR_PLURALS, ...IRREGULAR_VERBS]);

const VOWEL = /[aeiouy]/;

function singulars(normalForm: string, spelling: string): Inflection | undefined {
  const stem = normalForm.slice(0, -1);
  if (/[A-Z]s$/.test(spelling) && stem.length > 1) return { lemmas: [stem], certain: true };
  const isAcronym = normalForm.length <= 4 && spelling.endsWith('S');
  if (isAcronym || stem.length < 2 || stem.endsWith('s') || !VOWEL.test(stem)) return undefined;
  // `menus` and `apis` are plurals, but `status` and `basis` are not.
  if (/[iu]$/.test(stem) || normalForm.length === 3)
    return /^(?:ids|apis|menus|uris|[cg]pus|wikis|emojis)$/.test(normalForm)
      ? { lemmas: [stem], certain: true }
      : undefined;
  const short = normalForm.slice(0, -2);
  if (normalForm.endsWith('ies') && normalForm.length > 4)
    return { lemmas: [`${normalForm.slice(0, -3)}y`, stem], certain: true };
  if (/(?:ss|x|sh|[^a]ch|[eo]ach)es$/.test(normalForm)) return { lemmas: [short, stem], certain: true };
  return { lemmas: /(?:[osz]|ch)es$/.test(normalForm) && short.length > 2 ? [stem, short] : [stem], certain: true };
}

/** The verbs that a stem left by -ed or -ing may come from. */
function verbs(stem: string): string[] {
  if (/([^aeiou])\1$/.test(stem)) {
    const single = stem.slice(0, -1);
    if (stem.length <= 3) return [stem];
    return /[flsz]$/.test(stem) && !/..[aeiou].+[eo]ll$/.test(stem) ? [stem] : [single, stem];
  }
  // After one short syllable the consonant would have been doubled, so `hoping` is never from `hop`.
  if (/^[^aeiou]*[aeiou][^aeiouwxy]$/.test(stem)) return [`${stem}e`];
  const dropsE = /(?:[cuvz]|[^n]g|[ae]ng|[^s]s|[^aeiourw]l|[^aeiou][aiu][^aeiouwxy]|[pw]ast)$/.test(stem);
  return dropsE ? [`${stem}e`, stem] : [stem, `${stem}e`];
}

function inflection(normalForm: string, spelling: string): Inflection | undefined {
  const irregular = IRREGULAR.get(normalForm);
  if (irregular) return { lemmas: [irregular], certain: true };
  const ending = normalForm.endsWith('s')
    ? 's'
    : normalForm.endsWith('ed')
      ? 'ed'
      : normalForm.endsWith('ing')
        ? 'ing'
        : undefined;
  if (!ending || UNINFLECTED.has(normalForm)) return undefined;
  if (ending === 's') return singulars(normalForm, spelling);
  const stem = normalForm.slice(0, -ending.length);
  if (stem.length < 2 || !VOWEL.test(stem) || normalForm.endsWith('eed')) return undefined;
  const lemmas = normalForm.endsWith('ied') ? [stem.length > 2 ? `${stem.slice(0, -1)}y` : `${stem}e`] : verbs(stem);
  return { lemmas, certain: true, unlessNoun: true };
}

export const english: Language = {
  markers: words('the of and to is that with for this are from it by be you not'),
  stopWords: new Set(words(STOP_WORDS)),
  inflection,
};
