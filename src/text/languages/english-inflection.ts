// Putting an English word into a form. The index only takes endings off, which is in `english.ts`.
import indefinite from 'indefinite';
import { american, IRREGULAR_PLURALS } from './english-forms';
import { MOSTLY_VERBS, OFTEN_VERBS, SELDOM_VERBS } from './english-verbs';
import { words } from './language';

/** `s` is a verb's ending, and a regular noun's. */
export type Form = 'base' | 'plural' | 's' | 'past' | 'participle' | 'ing';

/** The base, the past and the participle. A form that is left out is the same as the one before it. */
const IRREGULAR_VERBS = new Map(
  words(`
    arise:arose:arisen bear:bore:borne beat:beat:beaten become:became:become begin:began:begun bend:bent bet bid
    bind:bound bite:bit:bitten bleed:bled blow:blew:blown break:broke:broken breed:bred bring:brought build:built burst
    buy:bought cast catch:caught choose:chose:chosen cling:clung come:came:come cost creep:crept cut deal:dealt dig:dug
    do:did:done draw:drew:drawn drink:drank:drunk drive:drove:driven eat:ate:eaten fall:fell:fallen feed:fed feel:felt
    fight:fought find:found fit flee:fled fly:flew:flown forbid:forbade:forbidden forget:forgot:forgotten
    forgive:forgave:forgiven freeze:froze:frozen get:got give:gave:given go:went:gone grow:grew:grown hang:hung
    hear:heard hide:hid:hidden hit hold:held hurt keep:kept know:knew:known lay:laid lead:led leave:left lend:lent let
    light:lit lose:lost make:made mean:meant meet:met pay:paid put quit read ride:rode:ridden ring:rang:rung
    rise:rose:risen run:ran:run say:said see:saw:seen seek:sought sell:sold send:sent set shake:shook:shaken shed
    shoot:shot show:showed:shown shrink:shrank:shrunk shut sing:sang:sung sink:sank:sunk sit:sat sleep:slept slide:slid
    speak:spoke:spoken speed:sped spend:spent spin:spun split spread stand:stood steal:stole:stolen stick:stuck
    strike:struck swear:swore:sworn sweep:swept swim:swam:swum swing:swung take:took:taken teach:taught tear:tore:torn
    tell:told think:thought throw:threw:thrown wake:woke:woken wear:wore:worn win:won wind:wound write:wrote:written
  `).map((entry) => {
    const [base, past = base, participle = past] = entry.split(':');
    return [base, { past, participle }];
  }),
);
/** These leave a verb's forms as they are, but for a few words that only look so made. */
const PREFIX =
  /^(?!relay$|recover$|inter?est$)(?:.*-|re|un|over|under|out|in(?=put)|up|with|mis|pre|broad|fore|off)(?=.{2})/;
const DOUBLES =
  /^(?:qu|[^aeiou])*[aeiou][^aeiouwxy]$|(?<!li|vo)mit$|(?<!f)fer$|(?:cur|bug|format|trol|pel|gin|get|bed|gram|cap|map|wrap|strap|log|tag|ship|quip)$/;

const UNCOUNTABLE = new Set(
  words(`
    advice software hardware firmware middleware malware information documentation data metadata equipment feedback
    research knowledge evidence guidance help music money news progress storage traffic luggage furniture homework
    content code work training access support staff tooling markup telemetry functionality space memory`),
);

export const isUncountable = (noun: string): boolean => UNCOUNTABLE.has(noun.toLowerCase());

function irregular(word: string, form: Form): string | undefined {
  if (form === 'plural') return IRREGULAR_PLURALS.find(([, base]) => base === word)?.[0];
  if (form !== 'past' && form !== 'participle') return word === 'have' && form === 's' ? 'has' : undefined;
  const prefix = IRREGULAR_VERBS.has(word) ? '' : (PREFIX.exec(word)?.[0] ?? '');
  const found = IRREGULAR_VERBS.get(word.slice(prefix.length))?.[form];
  return found && prefix + found;
}

/** How often a word is a verb. */
export type Verbhood = 'mostly' | 'often' | 'seldom' | 'never';

const VERBS = new Map(
  Object.entries({ mostly: MOSTLY_VERBS, often: OFTEN_VERBS, seldom: SELDOM_VERBS }).flatMap(([verbhood, list]) =>
    words(list).map((word) => [word, verbhood as Verbhood]),
  ),
);

/** New verbs are mostly made from old ones, or with one of a few endings: `unmount`, `tokenize`. */
export const verbhoodOf = (word: string): Verbhood =>
  VERBS.get(american(word)) ??
  (/.{4}(?:ize|ify)$/.test(american(word)) ? 'mostly' : undefined) ??
  (VERBS.has(word.replace(/^(?:.*-|re|un|de|pre)(?=.{4})/, '')) ? 'often' : 'never');

export function inflect(word: string, form: Form): string {
  if (form === 'base') return word;
  const ending = form === 'ing' ? 'ing' : form === 'plural' || form === 's' ? 's' : 'ed';
  const known = irregular(word, form);
  if (known) return known;
  if (/[^a-z]$/.test(word)) return word + ending;
  if (ending === 'ing' && word.endsWith('ie')) return `${word.slice(0, -2)}ying`;
  if (/[^aeiou]y$/.test(word) && ending !== 'ing') return `${word.slice(0, -1)}i${ending === 's' ? 'es' : 'ed'}`;
  if (ending === 's') return /(?:[sxz]|[cs]h|(?:^|\b|un|re)(?:do|go)|echo|hero)$/.test(word) ? `${word}es` : `${word}s`;
  if (word.endsWith('e') && (ending === 'ed' || !/[eoy]e$/.test(word))) return word.slice(0, -1) + ending;
  const doubles = DOUBLES.test(word) || DOUBLES.test(word.replace(PREFIX, ''));
  return word + (doubles && !/(?:target|budget|catalog|dialog|render)$/.test(word) ? word.at(-1) : '') + ending;
}

/** Undefined where people differ, as they do on `SQL` and `FAQ`, and where a letter may be read out, as in `lvalue`. */
export function articleOf(text: string): string | undefined {
  const [word] = text.split(/[\s-]/);
  if (/^(?:SQL|[FHLMNRSX][A-Z]*[AEIOU][A-Z]+|[^\p{L}\d]|[lmnrx](?![aeiouyh])\p{Ll})/u.test(word)) return undefined;
  return indefinite(word.replace(/(?<=^\p{Lu}{2,})(?:\p{Ll}|\d).*/u, ''), { articleOnly: true });
}
