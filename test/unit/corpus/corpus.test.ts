import fc from 'fast-check';
import { expect, test } from 'vitest';
import { countOf, SPAN } from '../../../src/corpus/tokens';
import { termAround } from '../../../src/corpus/lookup';
import { patchCorpus } from '../../../src/corpus/patching/patch';
import { noTermLists } from '../../../src/protocol/term-lists';
import { Vocabulary } from '../../../src/corpus/vocabulary';
import { range } from '../../../src/math/arrays';
import { seededRandom } from '../../../src/math/random';
import { finish } from '../../../src/math/steps';
import { esa } from '../../../src/measures/esa';
import { Page } from '../../../src/text/page';
import { corpusOf, streamsOf } from '../../fixtures/indexing';
import { madeUpWords, notes, sentence, TOPICS } from '../../fixtures/notes';

const lengthsOf = ({ passageStarts }) =>
  range(passageStarts.length - 1).map((passage) => passageStarts[passage + 1] - passageStarts[passage]);

test('passages hold about 50 terms, end with a paragraph where they can, and never pass 150', () => {
  const random = seededRandom(1);
  const paragraph = () =>
    range(4)
      .map(() => sentence(TOPICS.sailing, random))
      .join('\n');
  const { corpus } = corpusOf([range(20).map(paragraph).join('\n\n')]);
  expect(new Set(lengthsOf(corpus))).toEqual(new Set([40]));
  expect([...corpus.passages.firstLine]).toEqual(range(10).map((nth) => 10 * nth));
  const endless = lengthsOf(
    corpusOf([
      madeUpWords(2000)
        .map((word, nth) => (nth % 7 ? word : `${word}_one_${word}`))
        .join(' '),
    ]).corpus,
  );
  expect(Math.max(...endless)).toBeLessThanOrEqual(150);
  expect(
    lengthsOf(
      corpusOf([`# Boats\n\n${madeUpWords(40).join(' ')}\n\n# Sails\n\n${madeUpWords(40, 2).join(' ')}`]).corpus,
    ),
  ).toHaveLength(1);
});

test('a long repeated line or block counts once; a tag, a wiki link or a short line counts each time', () => {
  const header = 'Permission is granted to any person who obtains a licence for this software.';
  const list = ['cubic', 'quadratic', 'linear', 'bezier', 'spline', 'easing', 'bounce', 'elastic']
    .map((word) => `- ${word}`)
    .join('\n');
  const tags = '#urgent and a line that is long enough to be taken for [[boilerplate]]';
  const { corpus, term } = corpusOf(
    madeUpWords(5).map((word) => `${header}\n\n${word}\n\n${list}\n\n${tags}\n\nstatus: draft`),
  );
  expect(
    ['licence', 'cubic', 'urgent', 'boilerplate', 'draft'].map((normalForm) => countOf(corpus, term(normalForm))),
  ).toEqual([1, 1, 5, 5, 5]);
});

test('phrases are learned, spelled as written, and found under the cursor', () => {
  const texts = Object.values(notes()).map((text, nth) =>
    nth % 4 ? text : `${text}\nWe perform access tokens.\n\nThe access token.\n\nAn access token, an event loop.`,
  );
  const { vocabulary, term } = corpusOf([
    ...texts,
    ...range(4).map((nth) => `Le serveur ${madeUpWords(4)[nth]} est dans la base de données.`),
  ]);
  expect(['event loop', 'base donnée'].map((normalForm) => vocabulary.label(term(normalForm)))).toEqual([
    'event loop',
    'base de données',
  ]);
  expect(term('perform access')).toBe(-1);
  expect(termAround(vocabulary, new Page('Send the access tokens now'), 18)).toMatchObject({ from: 9, to: 22 });
  expect(termAround(vocabulary, new Page('une base de données'), 9)).toMatchObject({ from: 4, to: 19 });
});

test('term lists stop, group and join terms', () => {
  const lists = { stop: ['masts'], groups: [['boat', 'ship', 'sailing vessel']], phrases: ['log in'] };
  const { corpus, vocabulary, term } = corpusOf(
    ['A boat, two ships and a sailing vessel have a mast. Log in, or she logs in.'],
    lists,
  );
  expect(term('mast')).toBe(-1);
  expect(term('ships')).toBe(term('boat'));
  expect([vocabulary.label(term('boat')), countOf(corpus, term('boat'))]).toEqual(['boat', 3]);
  expect([vocabulary.label(term('log in')), countOf(corpus, term('log in'))]).toEqual(['log in', 2]);
});

test('a patched corpus gives the ESA of a fresh one', () => {
  // Enough text for rare words to be left unmeasured, so that patches have some to promote.
  const rare = madeUpWords(30, 5);
  const texts = Object.values(notes({ count: 60, sentences: 180 })).map((text, nth) => `${text}\n\n${rare[nth] ?? ''}`);
  const base = corpusOf(texts);
  expect(base.corpus.termCount).toBeLessThan(base.corpus.normalFormOfTerm.length);
  const added = fc.array(fc.constantFrom(...rare.slice(20), ...madeUpWords(5, 6), 'boat', 'getUser'), {
    minLength: 1,
    maxLength: 30,
  });
  const holds = (file, words) => {
    const text = words.join(', ');
    const [stream] = streamsOf([text], base.lexicon);
    const patch = {
      keptFiles: Int32Array.from(texts, (_, nth) => (nth === file ? -1 : nth)),
      removed: [base.streams[file]],
      added: [{ file, stream }],
    };
    const corpus = finish(patchCorpus(base.corpus, base.lexicon, noTermLists(), patch));
    const patched = new Vocabulary(base.lexicon, corpus, base.streams.with(file, stream));
    const fresh = corpusOf(texts.with(file, text));
    const measured = range(fresh.corpus.termCount).filter((term) => !fresh.vocabulary.isPhrase(term));
    for (const word of new Set(words.map((each) => each.toLowerCase()))) {
      if (fresh.term(word) >= fresh.corpus.termCount) continue;
      const [ours, theirs] = [
        esa(corpus).scores(patched.termOfNormalForm(word)),
        esa(fresh.corpus).scores(fresh.term(word)),
      ];
      for (const term of measured)
        expect(ours[patched.termOfNormalForm(fresh.vocabulary.normalForm(term))]).toBeCloseTo(theirs[term], 2);
    }
    expect(corpus.tokens.filter((token) => !(token & SPAN)).length).toBe(
      fresh.corpus.tokens.filter((token) => !(token & SPAN)).length,
    );
  };
  fc.assert(fc.property(fc.nat(59), added, holds), { seed: 1, numRuns: 15 });
});
