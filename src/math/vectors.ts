export function dot(a: Float64Array, b: Float64Array): number {
  let total = 0;
  for (let k = 0; k < a.length; k++) total += a[k] * b[k];
  return total;
}

/** Adds a multiple of `vector` to `sum`, and returns that. */
export function addScaled(sum: Float64Array, vector: Float64Array, factor: number): Float64Array {
  for (let k = 0; k < sum.length; k++) sum[k] += factor * vector[k];
  return sum;
}

export const lengthOf = (vector: Float64Array): number => Math.sqrt(dot(vector, vector));

/** There must be at least one. */
export const sumOf = (vectors: Float64Array[]): Float64Array =>
  vectors.reduce((sum, vector) => addScaled(sum, vector, 1), new Float64Array(vectors[0].length));

/** Scales a vector to length 1 in place, unless it is zero. */
export function normalise(vector: Float64Array): Float64Array {
  const scale = 1 / (lengthOf(vector) || 1);
  for (let k = 0; k < vector.length; k++) vector[k] *= scale;
  return vector;
}

export const logistic = (logOdds: number): number => 1 / (1 + Math.exp(-logOdds));
