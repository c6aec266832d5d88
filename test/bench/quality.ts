// npm run quality -- CHECK FOLDER [LINKS.tsv]: measures the features that word-pair ratings do not cover.
import { readFileSync } from 'node:fs';
import MiniSearch from 'minisearch';
import { decode } from '../../src/scan/decode';
import { markFrontMatter } from '../../src/text/formats/front-matter';
import { Page } from '../../src/text/page';
import { madeUpWords } from '../fixtures/notes';
import { proseRead, renderedProse, without, wordsOf } from '../fixtures/rendering';
import { evenlySpaced, mean } from './figures';
import { MEANING_CHECKS } from './meanings';
import { RETRIEVAL_CHECKS } from './retrieval';
import { vale } from './vale';
import { argument, check, folder, indexed, indexedCopy, random, readAll, shuffled } from './workspaces';

/** CommonMark shows these as text, but the sites and apps that they are written for do not. */
const DIALECTS =
  /\$\$[^]*?\$\$|\{ ?[#.:][^{}]*\}|\[![\w-]+(?: class="[^"]*")?|:::+ ?[\w-]+(?: +[\w-]+="[^"]*")*|!\[\[.*?\]\]|\{\{.*?\}\}|\{%.*?%\}|\[\^\w+\]|\[\[TOC\]\]| \^[\da-z]{6}\b/g;
/** Nor are the folder of a wiki link, or the file's name that stands as an image's text. */
const PATHS =
  /(?<=\[\[)[^[\]|#\n]*\/|\.md(?=\]\]|[|#])|(?<=!\[)[^[\]\n]*\.(?:png|jpe?g|gif|webp|svg|avif)(?:\|[\dx]+)?(?=\][([])/gi;
const TEX = /\\[a-zA-Z]+(?:\{\w+\})?/g;

/** Model-labelled: a word, and another that a writer might use for it. */
const REAL_SYNONYMS = new Map(
  `error:fault folder:directory directory:folder method:technique option:choice change:alteration create:construct
  remove:discard delete:erase display:exhibit select:pick image:picture problem:trouble issue:concern result:outcome
  example:illustration section:segment document:paper message:notice setting:preference feature:capability
  customer:client client:customer company:firm employee:worker project:venture meeting:gathering attack:assault
  attacker:adversary threat:menace vulnerability:flaw password:passphrase secret:credential application:program
  request:petition response:reply answer:reply question:query property:attribute attribute:trait parameter:argument
  function:routine element:item component:widget plugin:extension template:boilerplate update:refresh version:revision
  check:inspect verify:confirm validate:verify allow:permit require:demand provide:supply prevent:hinder start:commence
  store:stash build:assemble write:compose learn:study improve:enhance reduce:lessen large:huge small:tiny simple:plain
  important:crucial different:distinct common:frequent approach:tactic system:scheme product:merchandise story:tale money:cash
  career:vocation people:folk world:globe country:nation house:dwelling group:cluster power:might
  course:seminar lesson:lecture value:amount number:numeral space:room window:pane button:knob device:gadget
  location:spot content:material access:entry process:procedure policy:guideline review:critique office:bureau
  manager:supervisor leave:absence salary:wage support:assistance community:society language:tongue region:district
  author:writer article:essay video:clip music:melody theme:skin command:instruction search:lookup network:mesh`
    .split(/\s+/)
    .map((pair) => pair.split(':')),
);

/** Gives these words their rivals' names in 40% of the files, and counts the pairs among the first 50 synonyms. */
async function plant(files, rivals) {
  const words = [...rivals.keys()];
  const pattern = new RegExp(`\\b(${words.join('|')})(s?)\\b`, 'gi');
  const rename = (text) => text.replace(pattern, (_, word, plural) => rivals.get(word.toLowerCase()) + plural);
  const service = await indexedCopy(
    files.map(({ path, text }) => ({ path, text: random() < 0.4 ? rename(text) : text })),
  );
  const synonyms = (await service.competing()).filter(({ kind }) => kind === 'synonym').slice(0, 50);
  const isPair = (a, b, word) =>
    a.toLowerCase().startsWith(word.slice(0, -1)) && b.toLowerCase().startsWith(rivals.get(word));
  return words.filter((word) => synonyms.some(({ a, b }) => isPair(a, b, word) || isPair(b, a, word))).length;
}

function madeUpRivals(band) {
  const madeUp = madeUpWords(20);
  return new Map(
    shuffled(band)
      .slice(0, 20)
      .map((word, nth) => [word, madeUp[nth]]),
  );
}

const CHECKS = {
  ...MEANING_CHECKS,
  ...RETRIEVAL_CHECKS,
  vale,

  /** How many of a file's ten related files the table of links (name TAB name, without extensions) joins it to. */
  async files() {
    const links = new Set(readFileSync(argument, 'utf8').split('\n'));
    const service = await indexed(folder);
    const name = (path) => path.replace(/\.\w+$/, '');
    const areLinked = (a, b) => links.has(`${name(a)}\t${name(b)}`) || links.has(`${name(b)}\t${name(a)}`);
    const counts = [];
    for (const { path } of evenlySpaced(readAll(), 200)) {
      const related = await service.relatedFiles({ root: 0, path }, 10);
      counts.push(related.filter((other) => areLinked(path, other.path)).length);
    }
    return { linkedInTopTen: mean(counts) };
  },

  /** Searches for pages by their titles, with the front matter and the first heading taken out, beside MiniSearch. */
  async search() {
    const pages = readAll().map(({ path, text }) => {
      const body = text.replace(/^\ufeff?---\r?\n[^]*?\n---\r?\n/, '');
      const title = /^title: *["']?(.*?)["']?\r?$/m.exec(text)?.[1] ?? /^# (.*?)(?: \{#.*)?$/m.exec(body)?.[1];
      return { id: path, path, title, text: body.replace(/^# .*$/m, '') };
    });
    const service = await indexedCopy(pages);
    const peer = new MiniSearch({ fields: ['text'] });
    peer.addAll(pages);
    const ranks = { kindred: [], miniSearch: [] };
    for (const { path, title } of evenlySpaced(
      pages.filter((page) => page.title),
      500,
    )) {
      ranks.kindred.push(
        [...new Set((await service.search(title, 10)).passages.map((passage) => passage.path))].indexOf(path) + 1,
      );
      ranks.miniSearch.push(
        peer
          .search(title)
          .slice(0, 10)
          .findIndex(({ id }) => id === path) + 1,
      );
    }
    const summary = (found) => ({
      meanReciprocalRank: mean(found.map((rank) => (rank ? 1 / rank : 0))),
      first: mean(found.map((rank) => rank === 1)),
      topTen: mean(found.map(Boolean)),
    });
    return { kindred: summary(ranks.kindred), miniSearch: summary(ranks.miniSearch) };
  },

  /**
   * Plants made-up synonyms for 20 words in each of two bands of frequency: the 21st to 120th commonest base forms, and
   * the next 130. Then plants real ones, which the folder hardly uses, for up to 20 of the first 250.
   */
  async synonyms() {
    const files = readAll();
    const counts = new Map();
    for (const { text } of files)
      for (const [word] of text.replace(/```[^]*?```/g, '').matchAll(/(?<= )[a-z]{5,}(?= )/g))
        counts.set(word, (counts.get(word) ?? 0) + 1);
    const original = await indexed(folder);
    const ranked = [];
    for (const [word] of [...counts].sort((a, b) => b[1] - a[1]).slice(0, 1500))
      if ((await original.related(word, 'esa', 1)).label === word && original.complete(word, 1)[0] === word)
        ranked.push(word);
    const middling = await plant(files, madeUpRivals(ranked.slice(20, 120)));
    const rarer = await plant(files, madeUpRivals(ranked.slice(120, 250)));
    const hasRival = (word) => REAL_SYNONYMS.has(word) && (counts.get(REAL_SYNONYMS.get(word)) ?? 0) < 3;
    const real = shuffled(ranked.slice(0, 250).filter(hasRival)).slice(0, 20);
    return {
      middling,
      rarer,
      real: await plant(files, new Map(real.map((word) => [word, REAL_SYNONYMS.get(word)]))),
      realPlanted: real.length,
    };
  },

  /** The words that CommonMark renders as prose and Kindred does not read as prose. */
  async markdown() {
    const pages = readAll().filter(({ path }) => path.endsWith('.md'));
    let words = 0;
    const missing = pages.flatMap(({ path, text }) => {
      const source = decode(Buffer.from(text));
      const body = `\n${source.slice(markFrontMatter(new Page(source)))}`;
      const rendered = wordsOf(
        renderedProse(body.replace(PATHS, ''))
          .replace(DIALECTS, ' ')
          .replace(body.includes('$') ? TEX : DIALECTS, ' '),
      );
      words += rendered.length;
      return without(rendered, proseRead(body)).map((word) => `${path}: ${word}`);
    });
    return { pages: pages.length, words, missing };
  },

  /** The share of words that get a list, in the corpus and in the same corpus with its words shuffled. */
  async shuffled() {
    const files = readAll().map(({ path, text }) => ({ path, words: text.match(/\p{L}+/gu) ?? [] }));
    const pool = shuffled(files.flatMap(({ words }) => words.map((word) => word.toLowerCase())));
    const sample = [...new Set(evenlySpaced(pool, 3000))];
    const noise = await indexedCopy(
      files.map(({ path, words }) => ({
        path,
        text: pool
          .splice(-words.length || pool.length)
          .join(' ')
          .replace(/((?:\S+ ){12})/g, '$1\n'),
      })),
    );
    const answered = async (service) => {
      const answers = await Promise.all(sample.map((word) => service.related(word, 'blend', 8)));
      return mean(answers.filter(({ uses }) => uses > 1).map(({ related }) => related.length > 0));
    };
    return { asWritten: await answered(await indexed(folder)), shuffled: await answered(noise) };
  },
};

if (!CHECKS[check] || !folder)
  throw new Error(`Usage: npm run quality -- ${Object.keys(CHECKS).join('|')} FOLDER [TABLE.tsv or SEED]`);
CHECKS[check]().then((figures) =>
  console.log(JSON.stringify(figures, (_, value) => (typeof value === 'number' ? Number(value.toFixed(3)) : value))),
);
