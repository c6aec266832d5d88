// What the words around a term say of it. Each test is a regular expression that takes up no text and is tried at the
// term's start, so that the check and the exported Vale rule are the same. `@` stands for the term.
import { UNSPACED_LETTER } from '../../../text/characters';
import { NOT_PROSE } from '../../../text/prose/blocks';

export interface Context {
  source: string;
  /** Letter case counts. */
  isCased?: boolean;
}

const anyWord = (list: string): string => `(?:${list.trim().split(/\s+/).join('|')})`;
const after = (words: string): string => String.raw`(?<=\b${words}\s+)`;
const before = (words: string): string => String.raw`(?=@\s+${words}\b)`;
const either = (...sources: string[]): Context => ({ source: `(?:${sources.join('|')})` });

export const not = ({ source, isCased }: Context): Context => ({ source: `(?!${source})`, isCased });

const DETERMINER = anyWord(String.raw`the an? my your our their its his each every any no some another \w+['’]s`);
const QUANTITY = anyWord('this these those two three many several multiple other different few');
const PREPOSITION = anyWord(
  'of for during after before at on in into with from by about per without via upon between through',
);
const OBJECT = anyWord('the an? my your our their its this these those it them all each');
const AUXILIARY = anyWord('is are was were has have had can will should must may does');
const ADVERB = String.raw`(?:\s+${anyWord(String.raw`also then now first just not never always already still \w+ly`)})?`;
const BEFORE_VERB = anyWord(
  String.raw`can could will would shall should must may might cannot \w+n['’]t \w+['’]ll please I we you they let['’]s`,
);
const CLAUSE_START = String.raw`(?<=^\s*|[.!?:;]\s+)`;
const CLAUSE_END = String.raw`(?=@\s*(?:[.,;:!?)]|$))`;
/** What `log in` and `set up` are most often put before as nouns. */
const HEAD = anyWord(String.raw`
  page screen form button link prompt dialog box process flow step wizard script guide attempt request time cost file
  instruction method function feature system credential detail menu list window`);

export const AFTER_DETERMINER = either(after(DETERMINER));
export const AS_NOUN = either(after(`(?:${DETERMINER}|${QUANTITY}|${PREPOSITION})`));

export const AS_VERB = either(
  after(BEFORE_VERB + ADVERB),
  `${after(`(?<!go |goes |back |access |due |prior |refer |similar |link )to${ADVERB}`)}(?:${before(`(?:${OBJECT}|${PREPOSITION}|to|as|and|or|using|again)`)}|${CLAUSE_END})`,
  `(?:${CLAUSE_START}|${after('(?:and|or|then)')})${before(OBJECT)}`,
);

/** `Login to the site`, `it is setup`: where the one word is surely meant as the verb. */
export const AS_PHRASAL_VERB = either(
  AS_VERB.source,
  `${CLAUSE_START}${before('(?:to|as|with|using)')}`,
  `${after(`(?:is|are|was|were|be|been|has|have)${ADVERB}`)}(?=setup|set-up|shutdown|shut-down)(?:${before(`(?:${OBJECT}|${PREPOSITION}|to|as)`)}|${CLAUSE_END})`,
);

/** `the set up is`, `during log in`, `the log in page`; but not `the log in this case` or `put the call back`. */
export const AS_PHRASAL_NOUN = either(
  `${AS_NOUN.source}${before(`(?:${AUXILIARY}|of|${HEAD}s?)`)}`,
  `${after(`(?:${PREPOSITION}(?:\\s+${DETERMINER})?|an?)`)}(?:${CLAUSE_END}|${before('(?:for|and|or|that)')})`,
);

export const MAY_BE_VERB = either(AS_VERB.source, after(`to${ADVERB}`), before(OBJECT));
export const MAY_BE_IMPERATIVE = either(MAY_BE_VERB.source, `${CLAUSE_START}(?!${before(AUXILIARY)}|${CLAUSE_END})`);
export const BEFORE_OBJECT = either(before(OBJECT));
export const AS_THIRD_PERSON = either(after(`(?:it|he|she|which|that|who|this)${ADVERB}`));
export const AS_PARTICIPLE = either(
  after(
    `(?:is|are|was|were|be|been|being|am|has|have|had|having|gets?|got|\\w+['’](?:ve|re)|${DETERMINER}|when|if|once)${ADVERB}`,
  ),
  before('by'),
);
export const AS_PAST = either(after(`(?:I|we|you|they|he|she|it|who)${ADVERB}`));
export const AS_COUNTED = either(after('(?:an?|each|every|another|one)(?:\\s+[\\w-]+)?'));

/** Before another word of its noun phrase, where a compound takes a hyphen: `server-side code`. Vale shows code as stars. */
export const AS_MODIFIER = either(
  String.raw`(?=@\s+(?!(?:${OBJECT}|${PREPOSITION}|${AUXILIARY}|to|as|and|or|but|that|which|where|when|while|if|so|than|too|only|instead|using|you|we|they)\b)[\p{L}${NOT_PROSE}*])`,
);

/** The sentence is about the name itself. */
export const MENTIONED = either(
  after(
    '(?:formerly|previously|known as|called|named|renamed(?: from)?|aka|the (?:term|word|name))(?:\\s+(?:an?|the))?',
  ),
);

/** A letter of Chinese or Japanese ends a word too. */
const IN_WORD = String.raw`(?![${UNSPACED_LETTER}])[\p{L}\p{M}\p{N}_]`;

/** Part of a longer word, or of a path, dotted name, call, option or tag. */
export const IN_NAME = either(
  String.raw`(?<=${IN_WORD}[-.:'’]?|[/\\$@#~%${NOT_PROSE}]|--|::|->|(?:^|[\s(])[.-])(?=${IN_WORD}|[.#])`,
  String.raw`(?=@(?:(?<=${IN_WORD})-?${IN_WORD}|[./\\:@]${IN_WORD}|[/\\=[<]|\((?!s\))|::|\+\+|#))`,
);

const CAPITALISED = String.raw`\p{Lu}[\p{L}\d]+`;
/** `Plug-in Manager`, `the Labour Party`. A sentence's first word has its capital anyway. */
export const IN_PROPER_NAME: Context = {
  source: String.raw`(?=\p{Lu})(?:(?<=[\p{L}\d,]\s+${CAPITALISED}\s+)|(?<=[\p{Ll},]\s+)(?=@\s+${CAPITALISED}))`,
  isCased: true,
};

/** `ReCreate`, `FileName`. */
export const IN_CAMEL_CASE: Context = { source: String.raw`(?=\p{Lu}?\p{Ll}+\p{Lu})`, isCased: true };

/** All that a table's cell or a list's item holds, and in small letters: the name of a field. */
export const ALONE: Context = { source: String.raw`(?<=^\s*)(?=\p{Ll})(?=@\s*(?:$|:))`, isCased: true };

export const IN_SMALL_LETTERS: Context = { source: String.raw`(?=\p{Ll})`, isCased: true };

/** The source of a text in any letter case, and with any white space between its words. */
export const literal = (text: string): string =>
  text
    .replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')
    .replace(/\s+/g, String.raw`\s+`)
    .replace(/['’]/g, "['’]");

/** Inside this text, which holds the term after so much of it: `sink` in `heat sink`. */
export const inside = (text: string, start: number, isCased: boolean): Context => ({
  source: `${start > 0 ? `(?<=${literal(text.slice(0, start))})` : ''}(?=${literal(text.slice(start))})`,
  isCased,
});

/** In one sentence with this text, which then tells the two apart or says that they are the same. */
export const beside = (text: string): Context =>
  either(
    String.raw`(?<=\b${literal(text)}s?\b[^.!?]{0,24}(?:\(|\bor|\band|\bas|\bto|\bnot|\bthan|\bvs\.?|/)\s*)`,
    String.raw`(?=@[^.!?]{0,24}(?:\(|\bor|\band|\bas|\bto|\bnow|\bcalled|\bnot|\bthan|\bvs\.?|/)\s*${literal(text)}s?\b)`,
  );

/** With the term's shape in place of `@`. */
export const sourceFor = ({ source }: Context, term: string): string =>
  source.replace(/(?<=\(\?=)@/g, () =>
    term
      .split(/\s+/)
      .map((word) => `\\S{${[...word].length}}`)
      .join('\\s+'),
  );
