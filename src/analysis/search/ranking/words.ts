// The first stage: what the query's words and their stand-ins say of every unit. It reads only postings and names.
import { idf } from '../../../corpus/frequencies';
import { IN_HEADING, OFFSET_MASK, passageOf, usesOf } from '../../../corpus/tokens';
import { IntList } from '../../../math/int-list';
import type { Snapshot } from '../../snapshot';
import { termStems, type Name } from '../names';
import { BM25, FORMS, RELATED } from '../parameters';
import type { Sought } from '../query/sought';
import { codeShareOf } from './roles';
import { eachUnitOf, lengthOfUnit, unitsOf, type Units } from '../units';

/** For each unit. The first four are sums over the query's words, at their weights. */
export interface WordScores {
  /** BM25 of the words in any form, and with related words standing in too. */
  forms: Float32Array;
  soft: Float32Array;
  /** The closest stand-in in the text, and in a name of the file if that is another word. */
  cover: Float32Array;
  relatedName: Float32Array;
  /** How many of the words its folders have, and its names lack. */
  folder: Float32Array;
  /** Of the file's best name: the share of its words that the query has, and how nearly it is the whole query. */
  nameShare: Float32Array;
  sameName: Float32Array;
}

export class WordMatcher {
  readonly scores: WordScores;
  readonly passageScores: Float32Array;
  /** Each unit's closest stand-in for the first word. */
  firstWord?: Float32Array;
  /** Of each word so far. */
  readonly weights: number[] = [];
  private readonly units: Units;
  private readonly rarityPower: number;
  private readonly openingUses: number;
  private readonly inNames = new Map<Name, Map<string, number>>();
  // These are for one word, and are zero between words.
  private readonly formUses: Float32Array;
  private readonly softUses: Float32Array;
  private readonly closest: Float32Array;
  private readonly passageUses: Float32Array;
  private readonly touchedUnits = new IntList();
  private readonly touchedPassages = new IntList();

  constructor(
    private readonly snapshot: Snapshot,
    private readonly names: Map<string, Name[]>,
  ) {
    const { count, ofPassage } = (this.units = unitsOf(snapshot.index));
    const code = codeShareOf(snapshot.index);
    this.rarityPower = 1 - code * (1 - BM25.rarityPowerInCode);
    this.openingUses = (1 - code) * BM25.openingUses;
    const each = (): Float32Array => new Float32Array(count);
    this.scores = {
      forms: each(),
      soft: each(),
      cover: each(),
      relatedName: each(),
      folder: each(),
      nameShare: each(),
      sameName: each(),
    };
    [this.formUses, this.softUses, this.closest] = [each(), each(), each()];
    [this.passageScores, this.passageUses] = [0, 1].map(() => new Float32Array(ofPassage.length));
  }

  add(sought: Sought): void {
    for (const [term, { closeness, isRelated }] of sought.standIns)
      this.count(usesOf(this.snapshot.corpus, term), closeness, isRelated);
    if (sought.number) this.count(sought.number.postings, 1, false);
    const { inName, inFolders } = this.findInNames(sought);
    inName.forEach((closeness, file) =>
      eachUnitOf(this.units, file, (unit) => this.use(unit, BM25.nameUses, closeness, closeness < 1)),
    );
    inFolders.forEach((closeness, file) =>
      eachUnitOf(this.units, file, (unit) => this.use(unit, 1, FORMS.inFolder * closeness, closeness < 1)),
    );
    this.firstWord ??= this.closest.slice();
    const weight = this.scoreUnits(sought.share);
    this.scorePassages(weight);
    this.weights.push(weight);
    const { relatedName, folder } = this.scores;
    inName.forEach((closeness, file) => {
      if (closeness <= RELATED.table.most)
        eachUnitOf(this.units, file, (unit) => (relatedName[unit] += weight * closeness));
    });
    inFolders.forEach((closeness, file) => {
      if (closeness > (inName.get(file) ?? 0)) eachUnitOf(this.units, file, (unit) => (folder[unit] += closeness ** 2));
    });
  }

  /** Call it once all the words are added. */
  scoreNames(): void {
    const { nameShare, sameName } = this.scores;
    for (const [{ file, stems }, found] of this.inNames) {
      const matched = [...found.values()].reduce((total, closeness) => total + closeness, 0);
      eachUnitOf(this.units, file, (unit) => {
        nameShare[unit] = Math.max(nameShare[unit], matched / stems.length);
        sameName[unit] = Math.max(
          sameName[unit],
          ((Math.min(1, matched / this.weights.length) * matched) / stems.length) ** 2,
        );
      });
    }
  }

  private use(unit: number, uses: number, closeness: number, isRelated: boolean): void {
    if (this.closest[unit] === 0) this.touchedUnits.push(unit);
    if (closeness > this.closest[unit]) this.closest[unit] = closeness;
    this.softUses[unit] += uses * closeness;
    if (!isRelated) this.formUses[unit] += uses * closeness;
  }

  private count(postings: Int32Array, closeness: number, isRelated: boolean): void {
    const { tokens, passageStarts } = this.snapshot.corpus;
    const { ofPassage, tokenStarts, whole } = this.units;
    const { passageUses, openingUses } = this;
    const { headingUses, opening } = BM25;
    for (let nth = 0; nth < postings.length;) {
      const [passage, first] = [passageOf(postings[nth]), nth];
      const start = passageStarts[passage];
      let uses = 0;
      // Reading a token misses the processor's cache, and most postings are of related words.
      do uses += !isRelated && tokens[start + (postings[nth] & OFFSET_MASK)] & IN_HEADING ? headingUses : 1;
      while (++nth < postings.length && passageOf(postings[nth]) === passage);
      const unit = ofPassage[passage];
      // A text says what it is about at its start.
      const before = start + (postings[first] & OFFSET_MASK) - tokenStarts[whole[unit]];
      this.use(unit, uses * (1 + (openingUses * opening) / (opening + before)), closeness, isRelated);
      if (passageUses[passage] === 0) this.touchedPassages.push(passage);
      passageUses[passage] += closeness * (nth - first);
    }
  }

  /** The closest stand-in in each file's names, and in its folders. */
  private findInNames({ stem, guessedStem, standIns }: Sought): Record<'inName' | 'inFolders', Map<number, number>> {
    const found = { inName: new Map<number, number>(), inFolders: new Map<number, number>() };
    const raise = <Key>(most: Map<Key, number>, key: Key, value: number): unknown =>
      most.set(key, Math.max(most.get(key) ?? 0, value));
    const stems = new Map([[stem, 1]]);
    if (guessedStem) stems.set(guessedStem, FORMS.corrected);
    for (const [term, { closeness }] of standIns) raise(stems, termStems(this.snapshot.vocabulary)(term), closeness);
    for (const [each, closeness] of stems)
      for (const name of this.names.get(each) ?? []) {
        raise(name.isFolders ? found.inFolders : found.inName, name.file, closeness);
        if (name.isFolders) continue;
        if (!this.inNames.has(name)) this.inNames.set(name, new Map());
        raise(this.inNames.get(name)!, each, closeness);
      }
    return found;
  }

  /** Returns the word's weight, for which a unit that has only a related word holds it in part. */
  private scoreUnits(share: number): number {
    const { units, formUses, softUses, closest } = this;
    const { forms, soft, cover } = this.scores;
    const touched = this.touchedUnits.view();
    let [holding, holdingSoftly] = [0, 0];
    for (const unit of touched) {
      holding += Number(formUses[unit] > 0);
      holdingSoftly += closest[unit] ** 2;
    }
    const [formWeight, weight] = [holding, holdingSoftly].map(
      (count) => share * idf(units.count, count) ** this.rarityPower,
    );
    for (const unit of touched) {
      const half = BM25.k1 * (1 - BM25.b + (BM25.b * lengthOfUnit(units, unit)) / units.meanLength);
      forms[unit] += (formWeight * formUses[unit]) / (formUses[unit] + half);
      soft[unit] += ((weight * softUses[unit]) / (softUses[unit] + half)) * Math.sqrt(Math.sqrt(closest[unit]));
      cover[unit] += weight * closest[unit];
      formUses[unit] = softUses[unit] = closest[unit] = 0;
    }
    this.touchedUnits.length = 0;
    return weight;
  }

  private scorePassages(weight: number): void {
    const { passageUses, passageScores } = this;
    const { passageStarts, tokens } = this.snapshot.corpus;
    const meanLength = tokens.length / passageScores.length;
    const { k1, b } = BM25.passage;
    for (const passage of this.touchedPassages.view()) {
      const half = k1 * (1 - b + (b * (passageStarts[passage + 1] - passageStarts[passage])) / meanLength);
      passageScores[passage] += (weight * passageUses[passage]) / (passageUses[passage] + half);
      passageUses[passage] = 0;
    }
    this.touchedPassages.length = 0;
  }
}
