import { english } from './english';
import { dutch, german } from './germanic';
import type { Language } from './language';
import { french, italian, portuguese, spanish } from './romance';

/** Languages in Latin script. English comes first: it is the reading of code and of text that shows no other. */
export const LANGUAGES: readonly Language[] = [english, french, german, spanish, italian, portuguese, dutch];
