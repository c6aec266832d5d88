// Written by `npm run fit:search`. A sign's weight is the sum of these times the query's traits.
import type { Marks, Traits } from '.';
import type { Signs } from './candidates';

export const WEIGHTS: Record<keyof Signs, Traits> = {
  forms: { text: -1.1, prose: -4.8, code: 0, jargon: 2.6, length: -4.4, sentence: 4.4 },
  soft: { text: -2.8, prose: 5.3, code: 1.7, jargon: -0.7, length: -0.4, sentence: -0.5 },
  cover: { text: 2.8, prose: 0.4, code: 1.2, jargon: -1, length: -0.5, sentence: 0.8 },
  passage: { text: 3.4, prose: 3.2, code: 2.3, jargon: -2.1, length: -1.2, sentence: -1.1 },
  pairs: { text: 0.1, prose: 2.5, code: 0.4, jargon: 0, length: -3.1, sentence: 0.5 },
  relatedName: { text: -0.4, prose: 2.8, code: 3.5, jargon: 0.4, length: -0.6, sentence: -0.6 },
  nameShare: { text: 0.4, prose: -2.2, code: 0.7, jargon: 2.3, length: 0.7, sentence: 1 },
  sameName: { text: 0.5, prose: 2.9, code: 0, jargon: -0.9, length: -4.3, sentence: -0.5 },
  folder: { text: -0.3, prose: 1, code: 3.8, jargon: -0.1, length: -0.3, sentence: -0.4 },
  outline: { text: -0.6, prose: -1.7, code: 2.1, jargon: 1.6, length: 0.5, sentence: 1.2 },
  bestEntry: { text: 1, prose: 1.2, code: 1.4, jargon: -1.5, length: -3, sentence: -0.2 },
  general: { text: 1.4, prose: 8.8, code: 3.1, jargon: -3.5, length: -0.5, sentence: 0.2 },
  title: { text: -0.5, prose: 1.8, code: 0.3, jargon: -1.6, length: -1.3, sentence: 0.8 },
  own: { text: 0.2, prose: 0.8, code: 0.8, jargon: -0.1, length: 0.6, sentence: -0.6 },
  feedback: { text: -0.8, prose: 3.3, code: 1, jargon: 1.2, length: 5.5, sentence: 0.3 },
  neighbours: { text: 0.6, prose: 3.8, code: 0.2, jargon: 1.9, length: 3.1, sentence: -0.7 },
  mentioned: { text: 2.5, prose: 2.1, code: 3.4, jargon: -0.4, length: -1, sentence: 0.5 },
  length: { text: -0.5, prose: -2.5, code: -0.1, jargon: 1.3, length: 0.2, sentence: 0 },
  relativeForms: { text: 4.4, prose: 1.3, code: 1.4, jargon: 2.1, length: 2.9, sentence: -4.9 },
  lead: { text: -1.8, prose: 1.8, code: 0, jargon: -2.4, length: 0.7, sentence: -0.6 },
};

export const MARKS: Marks = { aside: -5.6, header: -2 };
