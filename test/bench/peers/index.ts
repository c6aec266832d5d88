import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { dist, evenlySpaced, percentile, rounded } from '../figures';

const BESIDE_THE_CHECKOUT = join(dist, '..', '..', 'shared', 'peers', 'run');

function ripgrep(folder, terms) {
  const taken = evenlySpaced(terms, 40).map((term) => {
    const started = performance.now();
    const { error } = spawnSync(
      'rg',
      ['--count', '--ignore-case', '--word-regexp', '--fixed-strings', '--', term, folder],
      { stdio: 'ignore' },
    );
    return error ? NaN : performance.now() - started;
  });
  return percentile(taken, 0.95);
}

/** `PROGRAM tfidf|lsa|cbow FOLDER` must print `{ seconds, peakMB }`. A peer that is not installed leaves its row empty. */
export function comparePeers(folder, { peers, quick, engine, commands }) {
  const program = peers || (existsSync(BESIDE_THE_CHECKOUT) && BESIDE_THE_CHECKOUT);
  const peer = (name) => (program ? JSON.parse(execFileSync(program, [name, folder])) : {});
  const [tfidf, lsa, cbow] = [peer('tfidf'), peer('lsa'), quick ? {} : peer('cbow')];
  const row = (work, ours, name, theirs) => ({
    work,
    kindred: ours,
    peer: name,
    theirs: theirs ? rounded(theirs) : 'not run',
    ratio: theirs ? rounded(theirs / ours) : '',
  });
  const [esa, blend] = [commands.times['cold, esa'], commands.times['cold, blend']];
  return [
    row('files to the first ESA answer (s)', esa.seconds, 'tfidf', tfidf.seconds),
    row('files to the full blend (s)', blend.seconds, 'lsa', lsa.seconds),
    row('files to the full blend (s)', blend.seconds, 'cbow', cbow.seconds),
    row('peak memory for that (MB)', blend.peakMB, 'lsa', lsa.peakMB),
    row("a hover's first answer, p95 (ms)", engine.times.hover.p95, 'ripgrep', ripgrep(folder, engine.terms)),
  ];
}
