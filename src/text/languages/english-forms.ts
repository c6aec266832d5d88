import { words } from './language';

const pairs = (list: string): [form: string, base: string][] =>
  words(list).map((pair) => pair.split(':') as [string, string]);

export const IRREGULAR_PLURALS = pairs(`
  analyses:analysis appendices:appendix bacteria:bacterium children:child criteria:criterion feet:foot geese:goose
  halves:half hypotheses:hypothesis indices:index knives:knife matrices:matrix men:man mice:mouse parentheses:parenthesis
  phenomena:phenomenon shelves:shelf teeth:tooth vertices:vertex wives:wife wolves:wolf women:woman`);

export const IRREGULAR_VERBS = pairs(`
  ate:eat began:begin begun:begin bought:buy broke:break broken:break brought:bring built:build came:come caught:catch
  chose:choose chosen:choose drawn:draw drew:draw driven:drive drove:drive dying:die eaten:eat fallen:fall flew:fly
  flown:fly fought:fight froze:freeze frozen:freeze gave:give given:give goes:go going:go gone:go got:get grew:grow
  grown:grow held:hold hid:hide hidden:hide kept:keep knew:know known:know led:lead lost:lose lying:lie made:make
  meant:mean met:meet overridden:override paid:pay ran:run rewritten:rewrite said:say sang:sing seen:see sent:send
  shown:show sold:sell sought:seek spent:spend spoke:speak spoken:speak stood:stand struck:strike sung:sing taken:take
  taught:teach threw:throw thrown:throw told:tell took:take understood:understand went:go won:win wore:wear worn:wear
  written:write wrote:write agreed:agree freed:free guaranteed:guarantee`);

export const isParticle = (word: string): boolean => /^(?:in|up|out|on|off|down|back|over)$/i.test(word);

/** British endings and their American twins. The lengths keep `four` from `for` and `prise` from `prize`. */
const AMERICAN: [RegExp, string][] = [
  [/(?<=^.{3,})our(?=$|al|able|ite|ful|hood|less)/, 'or'],
  [/(?<=^.{4,}[iy])s(?=e$|er$|ation|able)/, 'z'],
  [/(?<=^.{2,}[tb])re$/, 'er'],
  [/(?<=^.{3,})ogue$/, 'og'],
  [/(?<=^(?:lic|def|off))ence$/, 'ense'],
  [/(?<=^.{2,})ae(?=[a-z]{2})/, 'e'],
  [/(?<=^.{4,})ement$/, 'ment'],
  [/^grey/, 'gray'],
  [/^artefact/, 'artifact'],
  [/^programme$/, 'program'],
];

const MAY_BE_BRITISH = /our|[iy]s|re$|ogue|ence|ae|ement|^grey|^artef|mme$/;

export const american = (normalForm: string): string =>
  !MAY_BE_BRITISH.test(normalForm)
    ? normalForm
    : AMERICAN.reduce((text, [british, twin]) => text.replace(british, twin), normalForm);
