/** Each measure's title and what it finds, as menus and help texts give them. */
export const MEASURES = {
  blend: { title: 'Blend', finds: 'The best general list: terms used alike and used together' },
  esa: { title: 'ESA', finds: 'Terms that stand in the same passages' },
  logsim: { title: 'LogSim', finds: 'Terms that keep the same company; favours broader ones' },
  prox: { title: 'prox', finds: 'Terms that share the strongest neighbours' },
  coals: { title: 'COALS', finds: 'Terms with the same words right beside them' },
  'coals-svd': { title: 'COALS-SVD', finds: 'Terms that could stand in for each other' },
} as const;

export type MeasureName = keyof typeof MEASURES;

export const MEASURE_NAMES = Object.keys(MEASURES) as MeasureName[];

export const isMeasureName = (name: unknown): name is MeasureName => MEASURE_NAMES.includes(name as MeasureName);

export const needsEmbedding = (name: MeasureName): boolean => name === 'blend' || name === 'coals-svd';

/** How prox and LogSim count two terms as meeting: within four terms of each other, or in one passage. */
export type Cooccurrence = 'window' | 'article';
