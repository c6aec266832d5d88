import { sharedInts } from './arrays';
import { top } from './top';

/** So many times the terms that are wanted get exact cosines. */
const SHORTLIST = 6;

/** Vectors of one width, which is a multiple of 4. */
export interface Vectors {
  /** One byte for each dimension. Only directions matter, so each vector is scaled to fill its bytes. */
  vectors: Int8Array;
  /** The sign bit of each of those bytes, in `signWords` integers a vector. */
  signs: Int32Array;
}

export const signWords = (width: number): number => Math.ceil(width / 32);

export const emptyVectors = (terms: number, width: number): Vectors => ({
  vectors: new Int8Array(new SharedArrayBuffer(terms * width)),
  signs: sharedInts(terms * signWords(width)),
});

function writeSigns(vector: Float64Array, into: Int32Array, at: number): void {
  for (let from = 0; from < vector.length; from += 32) {
    let bits = 0;
    for (let k = from, to = Math.min(from + 32, vector.length); k < to; k++) bits = (bits << 1) | Number(vector[k] < 0);
    into[at++] = bits;
  }
}

/** Stores a vector in bytes. The rounding moves a cosine by about 0.001. */
export function quantise(term: number, vector: Float64Array, { vectors, signs }: Vectors): void {
  const at = term * vector.length;
  let largest = 0;
  for (let k = 0; k < vector.length; k++) if (Math.abs(vector[k]) > largest) largest = Math.abs(vector[k]);
  const scale = largest > 0 ? 127 / largest : 0;
  // Adding an offset and truncating rounds faster than Math.round.
  for (let k = 0; k < vector.length; k++) vectors[at + k] = ((vector[k] * scale + 128.5) | 0) - 128;
  writeSigns(vector, signs, term * signWords(vector.length));
}

/** Cosines between the terms' vectors, with each dimension scaled. */
export class Cosines {
  readonly width: number;
  readonly count: number;
  /** 0 until first needed. */
  private readonly lengths: Float32Array;
  private byDiffering?: Float64Array;
  private rough?: Float64Array;

  constructor(
    private readonly embedding: Vectors,
    private readonly scales: Float64Array,
    /** The dimensions after these are padding. */
    private readonly rank: number,
  ) {
    this.width = scales.length;
    this.count = this.width === 0 ? 0 : embedding.vectors.length / this.width;
    this.lengths = new Float32Array(this.count);
  }

  /** The term's vector, of length 1. */
  vector(term: number): Float64Array {
    return this.sum([term], [1]);
  }

  /** The sum of these multiples of the terms' vectors. They are added four at a time, which is much faster. */
  sum(terms: number[], factors: number[]): Float64Array {
    const { width } = this;
    const [sum, starts, scales] = [
      new Float64Array(width),
      new Int32Array(terms.length + 3),
      new Float64Array(terms.length + 3),
    ];
    for (let nth = 0; nth < terms.length; nth++) {
      starts[nth] = terms[nth] * width;
      scales[nth] = factors[nth] / this.lengthOf(terms[nth]);
    }
    for (let nth = 0; nth < terms.length; nth += 4) addFour(sum, this.embedding.vectors, starts, scales, nth);
    for (let k = 0; k < width; k++) sum[k] *= this.scales[k];
    return sum;
  }

  /** A function that gives any term's cosine with a vector. */
  with(vector: Float64Array): (term: number) => number {
    const length = Math.hypot(...vector) || 1;
    const query = vector.map((value, k) => (value * this.scales[k]) / length);
    return (term) => Math.min(1, dot(query, this.embedding.vectors, term * this.width) / this.lengthOf(term));
  }

  /** Rough cosines of a vector with the first terms, from the share of signs that differ (SimHash). Ten times faster. */
  estimate(vector: Float64Array, into: Float64Array): void {
    const { signs } = this.embedding;
    const words = signWords(this.width);
    const query = new Int32Array(words);
    writeSigns(vector, query, 0);
    this.byDiffering ??= new Float64Array(32 * words + 1).map((_, differing) =>
      Math.cos((Math.PI * differing) / (this.rank || 1)),
    );
    estimateAll(query, signs, this.byDiffering, into);
  }

  /** Of the first `terms` terms, the nearest to a vector. */
  nearest(vector: Float64Array, count: number, terms: number, isWanted?: (term: number) => boolean): number[] {
    if (vector.every((value) => value === 0)) return [];
    const rough = (this.rough ??= new Float64Array(this.count)).subarray(0, terms);
    this.estimate(vector, rough);
    const shortlist = top(rough, SHORTLIST * count, isWanted);
    return top(shortlist.map(this.with(vector)), count).map((nth) => shortlist[nth]);
  }

  private lengthOf(term: number): number {
    if (this.lengths[term] > 0) return this.lengths[term];
    const { width, scales } = this;
    const { vectors } = this.embedding;
    let square = 0;
    for (let k = 0, at = term * width; k < width; k++, at++) {
      const value = scales[k] * vectors[at];
      square += value * value;
    }
    return (this.lengths[term] = Math.fround(Math.sqrt(square)) || 1);
  }
}

function addFour(sum: Float64Array, vectors: Int8Array, starts: Int32Array, scales: Float64Array, nth: number): void {
  const [a, b, c, d] = [starts[nth], starts[nth + 1], starts[nth + 2], starts[nth + 3]];
  const [p, q, r, s] = [scales[nth], scales[nth + 1], scales[nth + 2], scales[nth + 3]];
  for (let k = 0; k < sum.length; k++)
    sum[k] += p * vectors[a + k] + q * vectors[b + k] + r * vectors[c + k] + s * vectors[d + k];
}

function dot(query: Float64Array, vectors: Int8Array, at: number): number {
  let [s0, s1, s2, s3] = [0, 0, 0, 0];
  for (let k = 0; k < query.length; k += 4, at += 4) {
    s0 += query[k] * vectors[at];
    s1 += query[k + 1] * vectors[at + 1];
    s2 += query[k + 2] * vectors[at + 2];
    s3 += query[k + 3] * vectors[at + 3];
  }
  return s0 + s1 + s2 + s3;
}

function estimateAll(query: Int32Array, signs: Int32Array, cosines: Float64Array, into: Float64Array): void {
  for (let term = 0, at = 0; term < into.length; term++) {
    // Bits are counted within each byte, and the bytes are added once at the end.
    let bytes = 0;
    for (let word = 0; word < query.length; word++) {
      let bits = query[word] ^ signs[at++];
      bits = (bits - ((bits >>> 1) & 0x55555555)) | 0;
      bits = (bits & 0x33333333) + ((bits >>> 2) & 0x33333333);
      bytes = (bytes + ((bits + (bits >>> 4)) & 0x0f0f0f0f)) | 0;
    }
    const halves = (bytes & 0x00ff00ff) + ((bytes >>> 8) & 0x00ff00ff);
    into[term] = cosines[(halves & 0xffff) + (halves >>> 16)];
  }
}
