import { blendDefinition } from './blend';
import { coalsDefinition } from './coals';
import { coalsSvdDefinition } from './coals-svd';
import { esaDefinition } from './esa';
import { logSimDefinition } from './logsim';
import type { MeasureDefinition } from './measure';
import { proxDefinition } from './prox';

/** The first is the default. The build writes this list into the manifest's `kindred.measure`. */
export const MEASURES: MeasureDefinition[] = [
  blendDefinition,
  esaDefinition,
  logSimDefinition,
  proxDefinition,
  coalsDefinition,
  coalsSvdDefinition,
];

/** A name that is missing, or was mistyped in a setting, stands for the default. */
export const definitionOf = (name?: unknown): MeasureDefinition =>
  MEASURES.find((each) => each.name === name) ?? MEASURES[0];
