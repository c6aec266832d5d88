import { deu, nld } from 'stopword';
import { endings, words, type Language } from './language';

const germanForms = endings('ern>,er en>,e er>,e em>,e es>,e ten>en ete>en te>,en et>en t>en,n e n s');
const withoutUmlaut = (base: string): string => base.replace(/[äöü](?=[^äöü]*$)/, (vowel) => vowel.normalize('NFD')[0]);

/** The published list holds these nouns. */
const GERMAN_NOUNS = words(
  'beispiel ende gott jahr jahre jahren mann mensch menschen mittel recht tag tage tagen teil uhr zeit',
);

export const german: Language = {
  markers: words('der die das und ist nicht ein eine mit von zu den für auf wird im dem sich werden sie'),
  stopWords: new Set(deu.filter((word) => !GERMAN_NOUNS.includes(word))),
  inflection(normalForm, spelling) {
    // A capital marks a noun, and a noun's final t is no verb ending.
    const lemmas = spelling !== normalForm && normalForm.endsWith('t') ? [] : (germanForms(normalForm) ?? []);
    return { lemmas: [...new Set([...lemmas, ...lemmas.map(withoutUmlaut)])] };
  },
};

const dutchForms = endings('heden>heid en>,e t>en e s');

export const dutch: Language = {
  markers: words('de het een van en dat niet voor zijn op te met wordt ook aan'),
  stopWords: new Set(nld),
  inflection: (normalForm) => ({ lemmas: dutchForms(normalForm) ?? [] }),
};
