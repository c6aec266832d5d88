import { describe, expect, test } from 'vitest';
import { findTerms } from '../../../src/corpus/lookup';
import { patchCorpus } from '../../../src/corpus/patching/patch';
import { countOf } from '../../../src/corpus/tokens';
import { Vocabulary } from '../../../src/corpus/vocabulary';
import { range } from '../../../src/math/arrays';
import { finish } from '../../../src/math/steps';
import { noTermLists } from '../../../src/protocol/term-lists';
import { corpusOf, indexed, streamsOf } from '../../fixtures/indexing';
import { madeUpWords, notes } from '../../fixtures/notes';

const BACKDROP = Object.values(notes());
const textsOf = (sentences) => [
  ...BACKDROP,
  ...madeUpWords(12).map((word, nth) => `${word}. ${sentences[nth % sentences.length]} ${word}.`),
];
const labelsOf = ({ corpus, vocabulary }) => range(corpus.normalFormOfTerm.length).map(vocabulary.label);

/** The label and the count of the term that a text is. */
function termFor({ corpus, vocabulary }, text) {
  const { whole } = findTerms(vocabulary, text);
  return whole < 0 ? undefined : [vocabulary.label(whole), countOf(corpus, whole)];
}

const FRENCH = ['Le cycle de vie est dans la page.', 'Les cycles de vie sont pour le serveur.'];
const ELIDED = ["Le fil d'Ariane est dans la page.", 'Les fils sont pour le fil d’Ariane.'];
const SPANISH = ['La aplicación de escritorio es para el equipo.', 'Es una aplicación de escritorio con un menú.'];
const GERMAN = ['Das ist die künstliche Intelligenz.', 'Mit der künstlichen Intelligenz ist es nicht so.'];

describe.each([
  ['cycle de vie', FRENCH, /cycles? de vie/],
  ['Cycles de vie', FRENCH, /cycles? de vie/],
  ["fil d'Ariane", ELIDED, /fil d.Ariane/],
  ['aplicación de escritorio', SPANISH, /de escritorio/],
  // The texts have neither this plural nor this case.
  ['aplicaciones de escritorio', SPANISH, /de escritorio/],
  ['künstlicher Intelligenz', GERMAN, / Intelligenz/],
])('the phrase %s', (phrase, sentences, pattern) => {
  const shown = (lists) => labelsOf(corpusOf(textsOf(sentences), lists)).filter((label) => pattern.test(label));

  test('is learned, and can be hidden', () => {
    expect(shown({})).toHaveLength(1);
    expect(shown({ stop: [phrase] })).toEqual([]);
  });

  test('can join a group or lead one, with all of its uses', () => {
    const [, keels] = termFor(corpusOf(BACKDROP), 'keel');
    for (const group of [
      ['keel', phrase],
      [phrase, 'keel'],
    ]) {
      const grouped = corpusOf(textsOf(sentences), { groups: [group] });
      expect(termFor(grouped, phrase)).toEqual([group[0], keels + 12]);
      expect(labelsOf(grouped).filter((label) => label !== group[0] && pattern.test(label))).toEqual([]);
    }
  });
});

test('a listed phrase is one term, whatever its connector and whether or not its text shows a language', () => {
  const texts = ['Le mode de rendu est dans la page.', 'Le mode du rendu est pour le serveur.', 'Mode de rendu'];
  expect(termFor(corpusOf(texts, { phrases: ['mode de rendu'] }), 'mode de rendu')).toEqual(['mode de rendu', 3]);
});

test('a connector of French is a word like any other in an English phrase', () => {
  const texts = ['A vitamin D deficiency is a vitamin deficiency.', "Le fil d'Ariane est dans la page."];
  const listed = corpusOf(texts, { phrases: ['vitamin D deficiency'] });
  expect(termFor(listed, 'vitamin D deficiency')).toEqual(['vitamin D deficiency', 1]);
});

test('a listed phrase leaves no piece of itself in a learned one', () => {
  const texts = textsOf([...FRENCH, 'Le hook de cycle de vie est pour la page.', 'Un hook est dans la page.']);
  const withHook = (lists) => labelsOf(corpusOf(texts, lists)).filter((label) => label.startsWith('hook '));
  expect(withHook({ stop: ['cycle de vie'] })).toEqual([]);
  expect(withHook({ groups: [['keel', 'cycle de vie']] })).not.toContain('hook de cycle');
});

test('a patch counts a grouped phrase as the whole corpus does', () => {
  const lists = { ...noTermLists(), groups: [['cycle de vie', 'lifecycle']] };
  const base = corpusOf(textsOf(FRENCH), lists);
  for (const text of [FRENCH[1], 'A lifecycle.', 'Cycle de vie']) {
    const [stream] = streamsOf([text], base.lexicon);
    const file = base.streams.length;
    const patch = { keptFiles: Int32Array.from(range(file)), removed: [], added: [{ file, stream }] };
    const corpus = finish(patchCorpus(base.corpus, base.lexicon, lists, patch));
    const vocabulary = new Vocabulary(base.lexicon, corpus, [...base.streams, stream]);
    expect(termFor({ corpus, vocabulary }, 'cycle de vie')).toEqual(['cycle de vie', 13]);
  }
});

describe('in a group', () => {
  const hiding = (term) =>
    corpusOf(['A boat, the ships, a yacht and a sailing vessel.'], {
      groups: [['boat', 'ship', 'yacht', 'sailing vessel']],
      stop: [term],
    });

  test.each(['ship', 'sailing vessel'])('hiding the later member %s takes only that out', (member) => {
    const hidden = hiding(member);
    expect(termFor(hidden, member)).toBeUndefined();
    expect(termFor(hidden, 'yacht')).toEqual(['boat', 3]);
  });

  test('a hidden member is no spelling of the rest', () => {
    const { vocabulary, term } = hiding('ship');
    expect(vocabulary.spellings(term('boat')).map(({ text }) => text)).toEqual(['yacht', 'boat']);
  });

  test('hiding the first member hides all, phrases too', () => {
    expect(labelsOf(hiding('boat')).sort()).toEqual(['sailing', 'vessel']);
  });
});

test('a hidden phrase is in no list', async () => {
  // A key term is one that gathers in some files.
  const files = Object.fromEntries(textsOf([[...FRENCH, ...FRENCH].join(' ')]).map((text, nth) => [`${nth}.md`, text]));
  const listsWithIt = async (stop) => {
    const index = await indexed({ ...files, 'kindred.terms.json': JSON.stringify({ stop }) });
    const answers = [
      await index.neighbours('serveur', 'esa'),
      index.complete('cyc', 10),
      (await index.report(100)).keyTerms,
      await index.map({}),
    ];
    return answers.map((answer) => /cycles? de vie/.test(JSON.stringify(answer)));
  };
  expect(await listsWithIt([])).toEqual([true, true, true, true]);
  expect(await listsWithIt(['cycle de vie'])).toEqual([false, false, false, false]);
});
