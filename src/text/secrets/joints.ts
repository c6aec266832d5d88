// What may stand between a name and its value.

/**
 * `code` is followed by a string only, and `sign` by any value. After a `verb`, or with the value merely `beside` its
 * name, the two may also be parts of a sentence.
 */
export type JointKind = 'code' | 'sign' | 'verb' | 'beside';

const joint = (kind: JointKind, source: string, flags = 'i') => ({ kind, pattern: new RegExp(source, `y${flags}`) });

const GAP = String.raw`[ \t]{0,60}`;
/** What closes a name: its quote, bracket, emphasis or tag. */
const CLOSING = String.raw`(?:\\?["'\x60]|[\]*]|</[a-z]{1,10}>){0,3}`;
const TYPE = String.raw`(?:\??: ?[\w&'.<>[\]|? ]{1,40}?| (?:As )?string|\[\w{0,20}\])`;
/** As in `the password for the staging database`. */
const QUALIFIER = String.raw`(?: \([^()\n]{1,40}\)| (?:for|to|of|on|at|für|pour|du|de|para)(?: [\w.@'’-]{1,30}){1,5}?)?`;
const EMPHASIS = String.raw`(?:\*{1,2}(?=[ \t])|</[a-z]{1,10}>)?${GAP}(?:\*{1,2}(?!\*)|<(?:code|b|strong)>)?`;
const NEXT_LINE = String.raw`${GAP}\n\n?(?:${GAP}\x60{3}\w{0,20}\n)?${GAP}(?:[-*] )?`;
const VERB = 'is|was|will be|(?:(?:is|was|has been) )?(?:set|reset|changed) to|ist|lautet|est|es|é';

export const JOINTS = [
  joint('code', String.raw`${TYPE}${GAP}=${GAP}`),
  joint('code', String.raw`${CLOSING}${GAP}(?:[=!]==?|\|\||\?\?|(?<![\x60*] )\bor\b)${GAP}`),
  joint('code', String.raw`${CLOSING}${GAP}=${GAP}[(\\]?${NEXT_LINE}`),
  // `getenv("PASSWORD", "…")` and `setPassword("…")`.
  joint('code', String.raw`(?<=\w\( ?["'][\w.-]{1,80})["'](?:, ?(?:default ?= ?)?|\) or )`),
  joint('code', String.raw`(?<=(?:set|with)\w{1,40}|\.(?:password|secret|api_?key))\( ?`),
  // `key="password" value="…"`, and the same pair in YAML or JSON.
  joint('sign', String.raw`["']?,?\s{1,60}["']?value["']?${GAP}[:=]${GAP}`),
  joint('sign', String.raw`(?<=<[\w:.-]{1,60})>(?=[^<>\n]{1,500}</)`),
  joint('sign', String.raw`${CLOSING}${QUALIFIER}${GAP}(?::=|=>|<-|:-(?! )|:: |:(?!:)|=(?!=)|：)${EMPHASIS}`),
  // An option, or a setting in capitals.
  joint('sign', String.raw`(?<=\s--[a-z-]{1,40}|(?:ENV|setx?|define) [A-Z_]{1,60}|requirepass)[ \t]{1,60}(?!-)`, ''),
  joint('verb', String.raw`${CLOSING}(?:${QUALIFIER} (?:${VERB})(?: now| still| just)?:? |[是为は])${EMPHASIS}`),
  joint('verb', String.raw`(?<=\b(?:set|reset|change|changed) [\w ]{1,50}) to ${EMPHASIS}`),
  // Alone on the line below a label or a heading.
  joint(
    'beside',
    String.raw`(?:${CLOSING}[:：]\*{0,2}(?: [|>][-+]?)?|(?<=# [\w -]{1,40}))${NEXT_LINE}(?=["']|[^\s:]{1,200}${GAP}(?:\n|$))`,
  ),
  joint('beside', String.raw`${CLOSING}(?:${GAP}(?:\||</td>\s{0,60}<td>)| [-–—]| -?->| →|[ \t])${EMPHASIS}`),
];
