import { expect, test } from 'vitest';
import { termAround } from '../../../src/corpus/lookup';
import { Page } from '../../../src/text/page';
import { describe } from '../../../src/text/word';
import { wordsIn } from '../../../src/text/words-in';
import { corpusOf, indexed } from '../../fixtures/indexing';

test.each([
  ['getUserName', ['get', 'user', 'name']],
  ['get_user_name', ['get', 'user', 'name']],
  ['XMLHttpRequest', ['XML', 'http', 'request']],
  ['parseURLs', ['parse', 'URLs']],
  ['utf8', ['utf']],
  ['v-model', ['model']],
  ['__proto__', ['proto']],
  ['URLs', undefined],
  ['C++', undefined],
])('the parts of %s', (word, parts) => expect(describe(word).parts).toEqual(parts));

test('identifiers and their parts are terms, and keywords are not', async () => {
  const code =
    'const getUserName = async () => { return new XMLHttpRequest(utf8, this.constructor, a.__proto__, b.toString()); } // in C++ and C#';
  const terms = (await indexed({ 'a.js': code })).terms();
  expect(terms).toEqual(
    expect.arrayContaining([
      'getusername',
      'user',
      'xmlhttprequest',
      'http',
      'utf8',
      'constructor',
      '__proto__',
      'tostring',
      'c++',
      'c#',
    ]),
  );
  for (const keyword of ['const', 'async', 'return', 'new', 'this']) expect(terms).not.toContain(keyword);
});

test.each([
  [
    'We watch the watcher; it watches, watched and is watching the watchers.',
    [
      ['watch', 'watches', 'watched', 'watching'],
      ['watcher', 'watchers'],
    ],
  ],
  [
    'The author will authorize a locale, locales, a local, a policy, policies, a child, children.',
    [['author'], ['authorize'], ['locale', 'locales'], ['local'], ['policy', 'policies'], ['child', 'children']],
  ],
  [
    'To hope, hoping, hop, hopping, set, a setting, the settings, the news, a new status.',
    [['hope', 'hoping'], ['hop', 'hopping'], ['set'], ['setting', 'settings'], ['news'], ['new']],
  ],
  [
    'Le cheval et les chevaux de la ferme sont dans une maison, des maisons, pour utiliser ce qui est utilisé.',
    [
      ['cheval', 'chevaux'],
      ['maison', 'maisons'],
      ['utiliser', 'utilisé'],
    ],
  ],
  [
    'Das Haus und die Häuser sind nicht für ein Kind, sie sind für die Kinder und mit den Kindern.',
    [
      ['haus', 'häuser'],
      ['kind', 'kinder', 'kindern'],
    ],
  ],
  [
    'La canción y las canciones de los niños son para el niño que vive en una ciudad con ciudades.',
    [
      ['canción', 'canciones'],
      ['niño', 'niños'],
      ['ciudad', 'ciudades'],
    ],
  ],
  [
    'Это книга, и в книге есть книги про собаку и собаки.',
    [
      ['книга', 'книге', 'книги'],
      ['собаку', 'собаки'],
    ],
  ],
])('inflection is folded, derivation is not: %s', (text, groups) => {
  const { term } = corpusOf([text]);
  const ids = groups.map((group) => [...new Set(group.map(term))]);
  expect(ids.map((each) => each.length)).toEqual(groups.map(() => 1));
  expect(new Set(ids.flat().filter((id) => id >= 0)).size).toBe(groups.length);
});

test("stop words follow each paragraph's language", async () => {
  const terms = (
    await indexed({
      'mixed.md':
        'The car is in the garage and the son is with it.\n\nLe bateau est dans le port avec une voile pour la mer.',
      'de.md': 'Der Hund ist nicht mit der Katze und die Maus war auch da.',
    })
  ).terms();
  expect(terms.sort()).toEqual(['bateau', 'car', 'garage', 'hund', 'katze', 'maus', 'mer', 'port', 'son', 'voile']);
});

test('a term is shown in its commonest spelling, and found by any form', async () => {
  const index = await indexed({ 'a.md': 'Kubernetes, Kubernetes, kubernetes; libraries, libraries.' });
  expect((await index.related('KUBERNETES', 'esa', 5)).label).toBe('Kubernetes');
  expect((await index.related('library', 'esa', 5)).label).toBe('libraries');
});

test.each([
  ['我们使用数据库保存文件', '保存'],
  ['我们用Redis保存文件', 'Redis'],
  ['データベースにファイルを保存します', 'ファイル'],
  ['ฉันชอบกินข้าวผัด', 'ชอบ'],
  ['كَتَبَ الوَلَدُ anchor here', 'anchor'],
  ['👩‍👩‍👧 ❤️anchor', 'anchor'],
  ['cafe\u0301 re\u0301sume\u0301', 're\u0301sume\u0301'],
])('in %s the index and the cursor find %s', (text, word) => {
  const { vocabulary, term } = corpusOf([text]);
  expect(term(word.toLowerCase().normalize())).toBeGreaterThanOrEqual(0);
  expect(termAround(vocabulary, new Page(text), text.indexOf(word) + 1)).toMatchObject({
    from: text.indexOf(word),
    to: text.indexOf(word) + word.length,
  });
});

test('addresses, numbers, hashes and keys are dropped, and the prose around them is kept', () => {
  const base64 = Buffer.from(
    Array.from({ length: 30_000 }, (_, at) => (at * at * 7919 + (at >> 3) * 31) % 251),
  ).toString('base64');
  const noise = [
    'https://example.com/some/path?query=word',
    'www.example.com',
    'someone@example.com',
    '2024',
    '100px',
    'a3f5c9e1b2d4',
    '123e4567-e89b-12d3-a456-426614174000',
    'f47ac10b-58cc-4372-a567-0e02b2c3d479',
    base64,
    base64.replace(/.{76}/g, '$&\n'),
  ];
  for (const text of noise)
    expect(wordsIn(`anchor ${text} harbour`).map(({ spelling }) => spelling)).toEqual(['anchor', 'harbour']);
});
