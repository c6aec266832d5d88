import { termOfNormalForm } from '../../corpus/corpus';
import { possibleLemmas } from '../../corpus/lemmatiser';
import type { Vocabulary } from '../../corpus/vocabulary';
import { hashLines } from '../../text/string-table';
import type { WordFacts } from '../../text/word';
import type { Table } from './table';

/** Where a workspace's terms are in a table. */
export class TableRows {
  /** -1 for a term that the table lacks. It may be there in another form: `kubernete` as `kubernetes`. */
  readonly ofTerm: Int32Array;
  private readonly termOfRow: Int32Array;

  constructor(
    readonly table: Table,
    { lexicon, corpus }: Vocabulary,
    isLeftOut?: Uint8Array,
  ) {
    const { hashes, rowOf } = table;
    const rows = (this.ofTerm = new Int32Array(corpus.normalFormOfTerm.length).fill(-1));
    for (let word = 0; 2 * word < hashes.length; word++) {
      const normalForm = lexicon.normalForms.findHashed(hashes[2 * word], hashes[2 * word + 1]);
      const term = termOfNormalForm(corpus, normalForm);
      if (term < 0 || isLeftOut?.[term]) continue;
      if (rows[term] < 0 || corpus.normalFormOfTerm[term] === normalForm) rows[term] = rowOf(word);
    }
    this.termOfRow = new Int32Array(table.cosines.count).fill(-1);
    for (let term = 0; term < rows.length; term++) if (rows[term] >= 0) this.termOfRow[rows[term]] = term;
  }

  /** The row of a word that the workspace may lack, or -1. Few are asked for, so the table is simply searched. */
  ofWord(word: WordFacts): number {
    const { hashes, rowOf } = this.table;
    for (const lemma of possibleLemmas(word)) {
      const [first, second] = hashLines(lemma, 1);
      for (let at = hashes.indexOf(first); at >= 0; at = hashes.indexOf(first, at + 1))
        if (at % 2 === 0 && hashes[at + 1] === second) return rowOf(at / 2);
    }
    return -1;
  }

  /** Of the first `terms` terms, those whose vectors are nearest to this one. */
  nearest(vector: Float64Array, count: number, terms = this.ofTerm.length): number[] {
    const { termOfRow } = this;
    const isWanted = (row: number): boolean => termOfRow[row] >= 0 && termOfRow[row] < terms;
    return this.table.cosines.nearest(vector, count, termOfRow.length, isWanted).map((row) => termOfRow[row]);
  }
}
