import { resolve } from 'node:path';

/** Benchmarks are bundled into a folder of their own, so they are told where the build is. */
export const dist = process.env.KINDRED_DIST;
export const cli = resolve(dist, 'cli.js');

export const mean = (values) => values.reduce((total, value) => total + value, 0) / values.length;

/** Interpolated, as NumPy's is. */
export function percentile(values, share) {
  const sorted = values.toSorted((a, b) => a - b);
  const at = share * (sorted.length - 1);
  return sorted[Math.floor(at)] + (at % 1) * (sorted[Math.ceil(at)] - sorted[Math.floor(at)]);
}

/** Ties share their mean rank. */
function ranks(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return values.map((value) => (sorted.indexOf(value) + sorted.lastIndexOf(value)) / 2);
}

export function spearman(first, second) {
  const [a, b] = [first, second].map(ranks).map((each) => each.map((rank) => rank - (each.length - 1) / 2));
  const dot = (x, y) => x.reduce((total, value, at) => total + value * y[at], 0);
  return dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b));
}

export const evenlySpaced = (items, count) =>
  items.length <= count
    ? items
    : Array.from({ length: count }, (_, nth) => items[Math.floor((nth * items.length) / count)]);

export const rounded = (value) => Number(value.toPrecision(3));
