// What may stand between a name and its value.

/**
 * `code` is followed by a string only, and `sign` by any value. After a `verb`, or with the value merely `beside` its
 * name, the two may also be parts of a sentence.
 */
export type JointKind = 'code' | 'sign' | 'verb' | 'beside';

const joint = (kind: JointKind, source: string, flags = 'i') => ({ kind, pattern: new RegExp(source, `y${flags}`) });

const GAP = String.raw`(?:[ \t\u00a0\u202f]|&nbsp;){0,60}`;
const TAGS = String.raw`(?:</?(?:b|i|em|strong|code|span|d[td]|label|tt)\b[^<>]{0,100}>\s{0,20}){0,4}`;
/** What closes a name: its quote, bracket, emphasis or tag. */
const CLOSING = String.raw`(?:\\?["'\x60]|[\]}*]){0,3}${TAGS}`;
const TYPE = String.raw`(?:\??: ?[\w&'.<>[\]|? ]{1,40}?| (?:As )?string|\[\w{0,20}\]| \{[\w; ]{1,40}\})`;
const PREPOSITION = 'for|to|of|on|at|für|pour|du|de|para|voor|van|do|dla|от|для|к';
/** As in `the password for the staging database`. */
const QUALIFIER = String.raw`(?: (?:${PREPOSITION})(?: [^\s:=,;()]{1,30}){1,5}?)?(?: \([^()\n]{1,40}\))?`;
const EMPHASIS = String.raw`(?:[*_}]{1,2}(?=[ \t]))?${GAP}${TAGS}(?:\*{1,2}(?!\*)|\x60(?=\x60[^\x60]))?`;
const NEXT_LINE = String.raw`${GAP}\n\n?(?:${GAP}\x60{3}\w{0,20}\n)?${GAP}(?:[-*>] )?`;
const ALONE = String.raw`(?=["']|[^\s:|]{1,200}${GAP}(?:\n|$))`;
const VERB = 'is|was|will be|(?:(?:is|was|has been) )?(?:set|reset|changed) to|ist|lautet|est|es|é|è';

export const JOINTS = [
  joint('code', String.raw`${TYPE}${GAP}=${GAP}`),
  joint('code', String.raw`${CLOSING}${GAP}(?:[=!]==?|\|\||\?\?|(?<![\x60*] )\bor\b)${GAP}`),
  joint('code', String.raw`${CLOSING}${GAP}=${GAP}[(\\]?${NEXT_LINE}`),
  // `getenv("PASSWORD", "…")`, a browser test's `fill("#password", "…")`, and `setPassword("…")`.
  joint(
    'code',
    String.raw`(?<=(?:\w\(\s{0,40}|fill_in )["'][#\w.-]{1,80})["'](?:,\s{0,40}(?:default ?= ?|with: )?|\) or )`,
  ),
  joint('code', String.raw`[\]"')]{1,5}\.(?:fill|type|send_?keys)\(`),
  joint('code', String.raw`(?<=(?:set|with)\w{1,40}|\.(?:password|secret|api_?key)|string \w{1,40})[({] ?`),
  joint('code', String.raw`(?<=\w, \w{1,40}) = (?:"[^"\n]{0,100}"|'[^'\n]{0,100}'), `),
  // `key="password" value="…"`, and the same pair in YAML or JSON.
  joint('sign', String.raw`["']?,?\s{1,60}["']?value["']?${GAP}[:=]${GAP}`),
  joint('sign', String.raw`(?<=<[\w:.-]{1,60})>(?=[^<>\n]{1,500}</)|</dt>\s{0,60}<dd>${TAGS}`),
  joint('sign', String.raw`${CLOSING}${QUALIFIER}${GAP}(?::=|=>|<-|:-(?! )|:: |:(?!:)|=(?!=)|：)${EMPHASIS}`),
  // An option, or a setting in capitals.
  joint('sign', String.raw`(?<=\s--[a-z-]{1,40}|(?:ENV|setx?|define) [A-Z_]{1,60}|requirepass)[ \t]{1,60}(?!-)`, ''),
  // Alone on the line below a label or a heading, or in the second of two cells.
  joint('sign', String.raw`(?:${CLOSING}[:：]\*{0,2}(?: [|>][-+]?)?|(?<=# [\w -]{1,40}))${NEXT_LINE}${ALONE}`),
  joint(
    'sign',
    String.raw`(?<=(?:^|\n)\| ?[\w *]{1,40})${CLOSING}${GAP}\|${EMPHASIS}(?=[^|\n]{1,200}\|${GAP}(?:$|\n(?![ |:]{0,9}-)))`,
  ),
  joint('verb', String.raw`${CLOSING}(?:${QUALIFIER} (?:${VERB})(?: now| still| just)?:? |[是为は])${EMPHASIS}`),
  joint(
    'verb',
    String.raw`(?<=\b(?:set|reset|change|changed) [\w ]{1,50}) to ${EMPHASIS}|(?<=\b(?:and|with) (?:the )?password) (?=\x60)`,
  ),
  joint('beside', String.raw`(?<=(?:[-*\]] )[\w -]{1,40})${NEXT_LINE}${ALONE}`),
  joint('beside', String.raw`${CLOSING}(?:${GAP}(?:\||</td>\s{0,60}<td>)| [-–—]| -?->| →|[ \t])${EMPHASIS}`),
];
