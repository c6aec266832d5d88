import { addTo } from '../../math/arrays';
import type { Steps } from '../../math/steps';
import { CODE, firstWord, FORM_SHIFT, JOINED, LINE_END } from '../../text/stream';
import { normalFormOf } from '../../text/word';
import type { Snapshot } from '../snapshot';
import type { Candidate } from './candidate';
import { nameAfter, nameBefore, type Name, type Word } from './names';
import { RENAMES } from './parameters';
import { eachUse } from './uses';

/** Every statement starts with one of these. */
const CUES = [
  'formerly',
  'previously',
  'originally',
  'renamed',
  'rebranded',
  'used to be',
  'now called',
  'now named',
  'now known',
  'now referred',
];

// These are matched against a word's neighbours in lower case, with a comma for any punctuation and `#` for code.
const COPULA =
  / (?:, )?(?:(which|that) )?(?:is|are|was|were|ha(?:s|ve|d)(?: \w+)? been)(?: (?:also|since|later|then|recently))? $/;
const NAMING = '(?:called|named|known as|referred to as|branded)(?: ,)?';
const STATEMENTS = [
  { pattern: new RegExp(`^(?:formerly|previously|originally) ${NAMING} `), givesOld: true },
  { pattern: new RegExp(`^used to be ${NAMING} `), givesOld: true, isClause: true },
  { pattern: /^(?:formerly|previously) (?:, )?/, givesOld: true, isBare: true },
  { pattern: /^(?:renamed|rebranded) from (?:, )?/, givesOld: true },
  { pattern: new RegExp(`^now ${NAMING} `), givesOld: false },
  { pattern: /^(?:renamed|rebranded) (?:to|as) (?:, )?/, givesOld: false, isClause: true },
  { pattern: /^(?:renamed|rebranded) (?:, )?/, givesOld: false },
];

interface Rename {
  old: Name;
  current: Name;
}

const outline = (words: Word[]): string =>
  words.map(({ text, isCode, isJoined }) => `${isJoined ? '' : ', '}${isCode ? '#' : text.toLowerCase()} `).join('');
const wordCount = (part: string): number => part.match(/[^ ,]+/g)?.length ?? 0;

/** `renamed Y to X` and `renamed from Y to X`. */
function fromTo(words: Word[], cue: number): Rename | undefined {
  const verb = /^(?:, )?(?:renamed|rebranded) (from )?/.exec(outline(words.slice(cue, cue + 2)));
  const old = verb && nameAfter(words, cue + wordCount(verb[0]));
  if (!old || words[old.end]?.text !== 'to') return undefined;
  const current = nameAfter(words, old.end + 1);
  return current && old.kind === current.kind && (old.kind !== 'words' || !old.hasArticle)
    ? { old, current }
    : undefined;
}

/** A name, the statement at `cue`, and another name. */
function aroundCue(words: Word[], cue: number): Rename | undefined {
  // With a capital it starts a sentence, and what stands before it is not its subject.
  const after = outline(words.slice(cue)).replace(/^, /, '');
  const statement = /^\p{Ll}/u.test(words[cue].text) && STATEMENTS.find(({ pattern }) => pattern.test(after));
  if (!statement) return undefined;
  const copula = COPULA.exec(` ${outline(words.slice(0, cue))}`);
  const isAside = !copula && !words[cue].isJoined;
  if (statement.isBare ? !isAside : !isAside && !copula && !statement.isClause) return undefined;
  const subject = nameBefore(words, cue - wordCount(copula?.[0] ?? ''), isAside || copula?.[1] !== undefined);
  const other = nameAfter(words, cue + wordCount(statement.pattern.exec(after)![0]), subject);
  if (!subject || !other || (statement.isBare && !other.endsClause)) return undefined;
  const kinds = [subject.kind, other.kind];
  // `the method was renamed to Open` does not give the method's name, nor `x is now called automatically` a new one.
  const isDescription = !isAside && subject.kind === 'words' && other.kind === 'proper' && !subject.text.includes(' ');
  if (isDescription || (kinds.includes('words') && kinds.includes('code'))) return undefined;
  // `formerly a village` says what it was.
  if (statement.isBare && other.kind === 'words' && other.hasArticle) return undefined;
  return statement.givesOld ? { old: other, current: subject } : { old: subject, current: other };
}

function* statedRenames({ index }: Snapshot): Steps<Rename[]> {
  const { lexicon } = index;
  const wordOf = (word: number): Word => ({
    text: lexicon.spelling(word >> FORM_SHIFT),
    kind: lexicon.kind(word >> FORM_SHIFT),
    isCode: (word & CODE) !== 0,
    isJoined: (word & JOINED) !== 0,
  });
  const found: Rename[] = [];
  yield* eachUse(index, CUES, (_, { words, lines, line, from: cue }) => {
    if (words[cue] & CODE) return;
    // A line that starts with punctuation or code may be another item of a list, and says nothing of this one.
    const isInReach = (at: number): boolean =>
      (at >= firstWord(lines, line) && at < lines[line + LINE_END]) || (words[at < cue ? at + 1 : at] & JOINED) !== 0;
    let [from, to] = [cue, cue + 1];
    while (from > cue - RENAMES.reach && isInReach(from - 1)) from--;
    while (to < cue + RENAMES.reach && isInReach(to)) to++;
    const near = Array.from(words.subarray(from, to), wordOf);
    const rename = fromTo(near, cue - from) ?? aroundCue(near, cue - from);
    if (rename) found.push(rename);
  });
  return found;
}

/** `formerly optional` names nothing. */
function mayBeNoun({ vocabulary, meanings }: Snapshot, { kind, text }: Name): boolean {
  const term = vocabulary.termOfNormalForm(normalFormOf(text.split(' ').at(-1)!));
  return kind !== 'words' || !meanings || meanings.facts(term).noun >= RENAMES.minNoun;
}

/** `ActiveX controls (formerly OLE controls)`. The more the old name is still used, the more there is to do. */
export function* competingRenames(snapshot: Snapshot): Steps<Candidate[]> {
  const idOf = ({ text }: Name): string => normalFormOf(text).replace(/s$/, '');
  const stated = (yield* statedRenames(snapshot)).filter(
    ({ old, current }) => idOf(old) !== idOf(current) && mayBeNoun(snapshot, old) && mayBeNoun(snapshot, current),
  );
  const byPair = new Map<string, Rename[]>();
  for (const rename of stated) addTo(byPair, `${idOf(rename.old)}\n${idOf(rename.current)}`, rename);
  // An old name has one successor: the one that is stated most often, as the others may be cut wrongly.
  const ranked = [...byPair.values()].sort((x, y) => x.length - y.length);
  const groups = [...new Map(ranked.map((group) => [idOf(group[0].old), group])).values()];
  const names = groups.flatMap(([{ current, old }]) => [current, old]);
  const counts = new Int32Array(names.length);
  const texts = names.flatMap((name) => [idOf(name), `${idOf(name)}s`]);
  yield* eachUse(snapshot.index, texts, (nth) => counts[nth >> 1]++);
  return groups.flatMap(({ 0: { old }, length: statements }, nth) => {
    const [a, b] = [2 * nth, 2 * nth + 1].map((at) => ({ text: names[at].text, count: counts[at] }));
    const remaining = Math.max(0, b.count - statements);
    // A list of changes names much that is gone from the code, and many an everyday word that code once used.
    if (old.kind === 'code' && (remaining === 0 || remaining > RENAMES.maxRatioInCode * a.count)) return [];
    const score = (statements / (statements + RENAMES.doubt)) * ((remaining + 1) / (remaining + 2));
    return { a, b, kind: 'rename' as const, score };
  });
}
