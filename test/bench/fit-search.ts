// npm run fit:search -- FOLDER CRANFIELD.tsv: fits the search's weights to searches/*.tsv, to every second query of
// Cranfield and, for related files, to the links in those workspaces. It writes them into the source. FOLDER holds the workspaces, under the names of those files.
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Matrix, solve } from 'ml-matrix';
import { linksOf } from '../../src/analysis/links/link-graph';
import { fileQuery } from '../../src/analysis/search/nearby';
import { typedQuery } from '../../src/analysis/search/query';
import { marksOf, offsetOf, traitsOf } from '../../src/analysis/search/ranking';
import { candidatesFor } from '../../src/analysis/search/ranking/candidates';
import { unitsOf } from '../../src/analysis/search/units';
import { finish } from '../../src/math/steps';
import { addScaled, dot } from '../../src/math/vectors';
import { dist, evenlySpaced } from './figures';
import { readSearches } from './searches';
import { snapshotOf } from './snapshot';

const RIDGE = 1e-4;
/** Searches of these kinds count for more, as they are few or hard. `all` is Cranfield's. */
const WORTH = { all: 5, topic: 3, long: 2, partial: 1.5, semantic: 1.5, architecture: 1.5, symbol: 1.5 };
const project = (path) => join(dist, '..', path);

function exampleOf(snapshot, { query, kind, right, own }) {
  const { file } = unitsOf(snapshot.index);
  const allowed = Uint8Array.from(file, (each) => Number(each !== own));
  const all = finish(candidatesFor(snapshot, query, { count: 0, allowed })).candidates;
  const traits = traitsOf(query, all);
  const isRight = ({ unit }) => right.includes(snapshot.index.files[file[unit]].path);
  const found = all.find(isRight);
  if (!found) return [];
  // The labels of code name no docs, which says nothing against those.
  const candidates = all.filter(({ isCode }) => isCode || !found.isCode);
  const inputOf = (candidate) =>
    Float64Array.from([
      ...Object.values(candidate.signs).flatMap((sign) => Object.values(traits).map((trait) => sign * trait)),
      ...Object.values(marksOf(traits, candidate)),
    ]);
  return {
    names: [found.signs, traits, marksOf(traits, found)].map(Object.keys),
    worth: WORTH[kind] ?? 1,
    inputs: candidates.map(inputOf),
    offsets: candidates.map(offsetOf),
    isRight: candidates.map(isRight),
  };
}

async function examplesOf(name, searches) {
  const snapshot = await snapshotOf(join(process.argv[2], name));
  const { files } = snapshot.index;
  const { from, to } = finish(linksOf(snapshot.index)[Symbol.iterator]());
  const linked = files
    .map((_, own) => ({ own, right: [...from[own], ...to[own]].map((other) => files[other].path) }))
    .filter(({ right }) => right.length > 1);
  return [
    ...searches.map((search) => ({ ...search, query: finish(typedQuery(snapshot, search.query)) })),
    ...evenlySpaced(linked, searches.length >> 2).map((each) => ({
      ...each,
      query: finish(fileQuery(snapshot, each.own)),
    })),
  ].flatMap((search) => exampleOf(snapshot, search));
}

/** Adds one search's slope and curvature of the log-likelihood of its right files, under a softmax over its candidates. */
function addSearch({ inputs, offsets, isRight }, weights, share, slope, curvature) {
  const odds = inputs.map((input, nth) => Math.exp(dot(input, weights) + offsets[nth]));
  const [total, rights] = [odds.reduce((a, b) => a + b), isRight.filter(Boolean).length];
  const mean = inputs.reduce(
    (sum, input, nth) => addScaled(sum, input, odds[nth] / total),
    new Float64Array(weights.length),
  );
  inputs.forEach((input, nth) => {
    const [centred, chance] = [addScaled(input.slice(), mean, -1), odds[nth] / total];
    if (isRight[nth]) addScaled(slope, centred, share / rights);
    if (chance > 1e-4) curvature.forEach((row, at) => addScaled(row, centred, share * chance * centred[at]));
  });
}

/** By Newton's method. The first steps are short, as the loss is far from a parabola there. */
function fit(examples) {
  const weights = new Float64Array(examples[0].inputs[0].length);
  const worth = examples.reduce((total, each) => total + each.worth, 0);
  for (const step of [0.1, 0.2, 0.4, 0.7, 1, 1, 1, 1]) {
    const slope = weights.map((weight) => -RIDGE * weight);
    const curvature = Array.from(weights, (_, row) => weights.map((__, column) => RIDGE * Number(row === column)));
    for (const example of examples) addSearch(example, weights, example.worth / worth, slope, curvature);
    addScaled(weights, solve(new Matrix(curvature), Matrix.columnVector(slope)).to1DArray(), step);
  }
  return [...weights];
}

async function main() {
  const examples = await examplesOf(
    'cranfield',
    readSearches(process.argv[3]).filter((_, nth) => nth % 2 === 0),
  );
  for (const file of readdirSync(project('test/bench/searches')))
    examples.push(
      ...(await examplesOf(file.replace('.tsv', ''), readSearches(project(`test/bench/searches/${file}`)))),
    );
  const weights = fit(examples);
  const [signs, traits, marks] = examples[0].names;
  const next = (names) => `{ ${names.map((name) => `${name}: ${Number(weights.shift().toFixed(1))}`).join(', ')} }`;
  writeFileSync(
    project('src/analysis/search/ranking/weights.ts'),
    `// Written by \`npm run fit:search\`. A sign's weight is the sum of these times the query's traits.
import type { Marks, Traits } from '.';
import type { Signs } from './candidates';

export const WEIGHTS: Record<keyof Signs, Traits> = {
${signs.map((sign) => `  ${sign}: ${next(traits)},`).join('\n')}
};

export const MARKS: Marks = ${next(marks)};
`,
  );
}

void main();
