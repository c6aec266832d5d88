// Where source code declares its names. Patterns serve all languages alike, and a miss costs only a title.
import type { Page } from '../page';
import { matchAt } from '../patterns';
import { FUNCTION, SCOPE, TYPE, VALUE } from '../stream';

const NAME = String.raw`[\p{L}_$][\p{L}\d_$]{0,80}`;
/** `Table::Open`, `app.listen`, `M:draw`. */
const QUALIFIED = String.raw`(?:${NAME}(?:<[\w, ]{1,40}>)?(?:::|[.:])){0,5}~?${NAME}`;
const MODIFIERS = String.raw`(?:(?:pub(?:\([\w: ]{1,40}\))?|export|default|declare|public|private|protected|internal|fileprivate|static|final|abstract|sealed|open|override|partial|readonly|async|unsafe|extern(?: "C")?|const|inline|suspend|data|case|local|typedef|mutating|operator|template ?<[^\n]{0,100}>|@\w{1,40}) ){0,6}`;
const TYPE_WORDS =
  'enum class|enum struct|record class|record struct|class|struct|@?interface|trait|enum|union|record|protocol|object|module|defmodule|message|service|typealias|newtype|type';
const FUNCTION_WORDS = String.raw`function\*?|def|defp|defn-?|defun|defmacro|fn|func|fun|sub|macro_rules!`;
const SQL_CREATE = 'create (?:or replace )?(?:table|view|function|procedure) (?:if not exists )?';
const LAMBDA = String.raw`(?:async )?(?:function\b|(?:<[^\n=]{1,100}>)?(?:\([^()\n]{0,200}\)(?::[^\n=]{1,100})?|${NAME}) ?=>|(?<=const \w+ = (?:async )?)\($)`;

/** Each is tried at the start of a line's code. Group 1 is the name. */
const RULES = (
  [
    [
      TYPE,
      String.raw`${MODIFIERS}(?:${TYPE_WORDS}) (?:[A-Z]+_[A-Z_]+ (?=\w))?(${QUALIFIED})(?![\p{L}\d_$])(?= *(?:$|[{(<:=[/#])| (?:extends|implements|with|where|final|struct|interface|func|do|map|u?int\d*|string)\b|(?<=type \w+) [\w.*]+$|(?<=pub.{0,90});)`,
    ],
    [
      FUNCTION,
      String.raw`\(?${MODIFIERS}(?:${FUNCTION_WORDS}) (?:\([^()\n]{1,100}\) |<[^\n(]{1,60}> |[&*] ?)?(${QUALIFIED})`,
    ],
    [
      SCOPE,
      String.raw`${MODIFIERS}(?:impl(?:<[^\n]{0,200}?>)? (?:[^\n]{1,200} for )?|extension )&?(${QUALIFIED})(?=[^\n]{0,200}(?:[{>]|\w)$)`,
    ],
    [
      FUNCTION,
      String.raw`${MODIFIERS}(?:(?:const|let|var) )?(${QUALIFIED})(?:: [^\n=]{1,100} =| ?[=:]| <-) ?${LAMBDA}`,
    ],
    [TYPE, `(?:${SQL_CREATE}|${SQL_CREATE.toUpperCase()})(${QUALIFIED})`],
    // The name of a C type may follow its body.
    [TYPE, String.raw`(?<![ \t])(?:\} ?|typedef [^\n(;]{1,100}[ *])(${NAME});`],
    [VALUE, String.raw`# ?define (${NAME})`],
    // A variable counts only at the margin, or as a constant.
    [
      VALUE,
      String.raw`(?:(?<![ \t])|(?=(?:pub|export)\b))${MODIFIERS}(?:const|let|var|val|static) (${NAME})(?= ?[=:])`,
    ],
    [VALUE, String.raw`(?<![ \t])(${QUALIFIED})(?:: [^\n=]{1,100})? = `],
  ] as const
).map(([kind, source]) => ({ kind, pattern: new RegExp(source, 'dmuy') }));

/** A function that no keyword announces: any types, a name and a bracket. Group 1 is what stands before the name. */
const SIGNATURE = new RegExp(
  String.raw`((?:[\w$:.<>,?*&[\]@ \t]{0,200}[ \t*&])?)(${QUALIFIED})(?:<[\w ,]{1,60}>)? ?\(`,
  'duy',
);
/** What follows its parameters, up to a body. */
const BODY =
  /(?:\s*(?:const|noexcept|override|async|[A-Z_]{4,}\([^()]{0,80}\)))*\s*(?:\{|(?::|->|throws |where )[^;{]{1,300}\{)/y;
/** C# lets an expression be the body. In JavaScript, that would be a call with a lambda in it. */
const EXPRESSION_BODY = /\s*(?:where [^;{=]{1,200})?=>/y;
const STATEMENT =
  /(?:^|\s)(?:if|else|for|foreach|while|switch|catch|return|new|throw|await|yield|case|do|try|using|lock|synchronized|fixed|sizeof|with|when|match|func|function|fn|go|defer|elseif|elif|until|unless|guard|in)(?:\s|$)/;
/** The end of a long condition or of a list of initialisers looks like a method, and so does a loop that is a macro. */
const NO_METHOD = /(?<=(?:\),|[&|(=])\s{1,100})|(?<=[ \t])[A-Z_]+\b/y;
const LONGEST_PARAMETERS = 1500;
const CODE_START = /^[ \t]*(?=[\p{L}_$#@(}~])/gmu;

function parametersEnd(text: string, from: number): number {
  for (let at = from, depth = 1; at < Math.min(text.length, from + LONGEST_PARAMETERS); at++) {
    if (text[at] === '(') depth++;
    else if (text[at] === ')' && --depth === 0) return at + 1;
  }
  return -1;
}

function signatureAt(text: string, at: number): [number, number] | undefined {
  const match = matchAt(SIGNATURE, text, at);
  if (!match) return undefined;
  const [whole, before, name] = match;
  const isCall = name.includes('.') || (!before && matchAt(NO_METHOD, text, at));
  const end = isCall || STATEMENT.test(before + name) ? -1 : parametersEnd(text, at + whole.length);
  const hasBody = end >= 0 && (matchAt(BODY, text, end) || (before && matchAt(EXPRESSION_BODY, text, end)));
  return hasBody ? match.indices![2] : undefined;
}

/** Finds the declarations among a page's expressions, which are its code without comments and strings. */
export function markDeclarations(page: Page): void {
  const { text, expressions } = page;
  let nth = 0;
  for (CODE_START.lastIndex = 0; CODE_START.test(text); CODE_START.lastIndex = page.lineEnd(CODE_START.lastIndex)) {
    const at = CODE_START.lastIndex;
    while (nth < expressions.length && expressions[nth][1] <= at) nth++;
    // A shell has no expressions, and its comments start with a sign that no rule takes.
    if (expressions.length > 0 && !(expressions[nth]?.[0] <= at)) continue;
    let match: RegExpExecArray | null | undefined;
    const kind = RULES.find(({ pattern }) => (match = matchAt(pattern, text, at)))?.kind ?? FUNCTION;
    const name = match?.indices![1] ?? signatureAt(text, at);
    if (name) page.declarations.push({ from: name[0], to: name[1], kind });
  }
}
