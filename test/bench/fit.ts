// npm run fit -- FOLDER: fits the reranking's weights to labels.tsv, and writes them into the source. FOLDER holds the
// workspaces that the labels name.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Matrix, solve } from 'ml-matrix';
import { parseQuery } from '../../src/analysis/query';
import { generalFeatures, ownFeatures } from '../../src/analysis/related/features';
import { isConcept } from '../../src/analysis/related/concepts';
import { wholeTerm } from '../../src/corpus/sense';
import { logistic } from '../../src/math/vectors';
import { dist, mean, rounded } from './figures';
import { snapshotOf } from './snapshot';

const RIDGE = 0.5;
const mapValues = (record, change) =>
  Object.fromEntries(Object.entries(record).map(([name, value]) => [name, change(value)]));
const project = (path) => join(dist, '..', path);

async function examplesOf(section, workspace) {
  const [[folder, , files], ...lists] = section
    .split('\n')
    .filter(Boolean)
    .map((line) => line.split('\t'));
  const settings = { 'kindred.include': files?.split('|') };
  const snapshot = await snapshotOf(join(process.argv[2], folder), settings);
  const { corpus, meanings } = snapshot;
  // A later reader may no longer see a labelled term.
  const termsOf = (texts) =>
    texts.map((text) => parseQuery(snapshot, text).whole).filter((term) => term >= 0 && term < corpus.termCount);
  return lists.flatMap(([query, ...labelled]) =>
    termsOf([query]).flatMap((term) => {
      const sense = wholeTerm(corpus, term);
      const [own, general] = [ownFeatures, generalFeatures].map((of) => of(snapshot, meanings, sense));
      const relied = (features) => mapValues(features, (value) => value * meanings.of(sense).reliance);
      return labelled.flatMap((texts, column) =>
        termsOf(texts.split('|'))
          .filter((other) => isConcept(snapshot, meanings, term, other))
          .map((other) => ({
            workspace,
            features: { own: own(other), ownWithTable: relied(own(other)), general: relied(general(other)) },
            isUseful: 1 - column,
          })),
      );
    }),
  );
}

const inputsOf = (examples) =>
  new Matrix(examples.map(({ features }) => Object.values(features).flatMap(Object.values)));
const chancesOf = (inputs, weights) => inputs.mmul(weights).to1DArray().map(logistic);

/** Logistic regression by Newton's method. */
function fit(examples) {
  const inputs = inputsOf(examples);
  const weights = Matrix.zeros(inputs.columns, 1);
  for (let step = 0; step < 8; step++) {
    const chances = chancesOf(inputs, weights);
    const errors = Matrix.columnVector(examples.map(({ isUseful }, nth) => isUseful - chances[nth]));
    const curvature = inputs
      .transpose()
      .mulRowVector(chances.map((chance) => chance * (1 - chance)))
      .mmul(inputs);
    const slope = inputs.transpose().mmul(errors).sub(Matrix.mul(weights, RIDGE));
    weights.add(solve(curvature.add(Matrix.eye(inputs.columns).mul(RIDGE)), slope));
  }
  return weights;
}

async function main() {
  const sections = readFileSync(project('test/bench/labels.tsv'), 'utf8').split('\n>\t').slice(1);
  const examples = [];
  for (const [workspace, section] of sections.entries()) examples.push(...(await examplesOf(section, workspace)));

  // Each workspace is scored by weights that were fitted without it.
  const heldOut = sections.flatMap((_, workspace) => {
    const own = examples.filter((each) => each.workspace === workspace);
    const chances = chancesOf(inputsOf(own), fit(examples.filter((each) => each.workspace !== workspace)));
    return own.map(({ isUseful }, nth) => ({ isUseful, chance: chances[nth] }));
  });
  const above = (floor) => heldOut.filter(({ chance }) => chance >= floor).map(({ isUseful }) => isUseful);
  console.table(
    [0, 0.4, 0.5, 0.6, 0.7].map((floor) => ({
      floor,
      terms: above(floor).length,
      useful: rounded(mean(above(floor))),
    })),
  );
  console.log('Log loss:', -mean(heldOut.map(({ isUseful, chance }) => Math.log(isUseful ? chance : 1 - chance))));

  const weights = fit(examples).to1DArray();
  const named = mapValues(examples[0].features, (group) => mapValues(group, () => Number(weights.shift().toFixed(2))));
  writeFileSync(
    project('src/analysis/related/weights.ts'),
    `// Written by \`npm run fit\`, from the model-labelled lists in test/bench/labels.tsv.
import type { GeneralFeatures, OwnFeatures } from './features';

export const WEIGHTS: { own: OwnFeatures; ownWithTable: OwnFeatures; general: GeneralFeatures } = ${JSON.stringify(
      named,
      null,
      2,
    )
      .replaceAll('"', '')
      .replace(/(?<![{,])\n/g, ',\n')};
`,
  );
}

void main();
