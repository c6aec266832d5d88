import { words } from '../languages/language';
import type { Keywords } from '../page';

interface Syntax {
  /** File extensions, and the names that Markdown fences use. */
  extensions: string[];
  keywords: Keywords;
  /** Matches a comment (group 1) or a string. */
  pattern: RegExp;
  /** A word without quotes may be a string, as in a shell. */
  hasBareStrings: boolean;
}

// Every pattern also ends at the end of its line or file, so an unclosed one is never searched for twice.
const until = (close: string): string => String.raw`[^]*?(?:${close}|$)`;
const quoted = (quote: string): string => String.raw`${quote}[^${quote}\\\n]*(?:\\.[^${quote}\\\n]*)*${quote}?`;
const BLOCK = String.raw`/\*${until(String.raw`\*/`)}`;
const SLASHES = [String.raw`(?<![:\\])//.*`, BLOCK];
const HASH = [String.raw`(?<![$\w{])#.*`];
const QUOTES = [quoted('"'), quoted("'")];
/** For languages in which a lone apostrophe marks a lifetime, a symbol or a transpose. */
const DOUBLE_QUOTES = [quoted('"'), String.raw`'\\?.'`];
const BACKTICKS = String.raw`\x60[^\x60\\]*(?:\\[^][^\x60\\]*)*\x60?`;
const DOC_STRINGS = [`"""${until('"""')}`, `'''${until("'''")}`];

const COMMON = 'break case continue else false for if return true while';
const C_LIKE = `${COMMON} catch class const default do enum finally new null private protected public static switch this throw try void`;
const PRIMITIVES = 'bool boolean byte char double float int long short';

function syntax(extensions: string, comments: string[], strings: string[], keywords: string): Syntax {
  const pattern = new RegExp(`(${comments.join('|')})|${strings.join('|')}`, 'g');
  return { extensions: words(extensions), keywords: new Set(words(keywords)), pattern, hasBareStrings: false };
}

const bothCases = (keywords: string): string => `${keywords} ${keywords.toUpperCase()}`;

export const SYNTAXES: Syntax[] = [
  syntax(
    'js jsx mjs cjs ts tsx mts cts javascript typescript javascriptreact typescriptreact',
    SLASHES,
    [...QUOTES, BACKTICKS],
    `${C_LIKE} abstract async await boolean debugger declare delete export extends function implements import infer
     instanceof interface keyof let namespace number override readonly require satisfies string super typeof undefined
     unknown var yield exports`,
  ),
  syntax(
    'c h cc cpp cxx hh hpp hxx inl m mm cu ino c++ glsl hlsl wgsl frag vert proto idl',
    SLASHES,
    QUOTES,
    `${C_LIKE} ${PRIMITIVES} auto const_cast constexpr decltype define delete dynamic_cast elif endif explicit extern friend
     goto ifdef ifndef include inline mutable namespace noexcept nullptr NULL operator override pragma reinterpret_cast
     signed sizeof static_cast struct template typedef typename undef union unsigned using virtual volatile wchar_t`,
  ),
  syntax(
    'java cs csharp kt kts kotlin scala groovy gradle swift dart',
    SLASHES,
    [DOC_STRINGS[0], ...QUOTES],
    `${C_LIKE} ${PRIMITIVES} abstract async await def extends final foreach fun func guard implements import instanceof
     interface internal let namespace nil override package readonly sealed self string struct super synchronized throws
     typeof using val var virtual volatile`,
  ),
  syntax(
    'go golang',
    SLASHES,
    [...QUOTES, String.raw`\x60[^\x60]*\x60?`],
    `${COMMON} bool byte chan const default defer fallthrough func go goto import int interface map nil package range select
     string struct switch type var`,
  ),
  syntax(
    'rs rust zig',
    SLASHES,
    DOUBLE_QUOTES,
    `${COMMON} async await bool const crate dyn enum extern fn impl let loop match mod move mut pub ref self Self static str
     struct super trait type unsafe use i32 i64 u8 u32 u64 usize f32 f64`,
  ),
  syntax(
    'py pyi python',
    [...HASH, ...DOC_STRINGS],
    QUOTES,
    `${COMMON} assert async await class cls def del elif False finally global import lambda None nonlocal pass raise self
     True try yield`,
  ),
  syntax(
    'rb ruby rake ex exs elixir jl julia r',
    [...HASH, DOC_STRINGS[0]],
    QUOTES,
    `${COMMON} begin class def defmodule defp elseif elsif end ensure fn function module next nil NULL raise require rescue
     self super TRUE FALSE using yield`,
  ),
  syntax(
    'php pl pm perl',
    [...SLASHES, ...HASH],
    QUOTES,
    `${C_LIKE} abstract die echo elseif elsif extends foreach function implements interface namespace package php require
     self sub use`,
  ),
  {
    ...syntax(
      'sh bash zsh fish shell shellscript ps1 psm1 powershell cmake',
      HASH,
      QUOTES,
      `${COMMON} echo elif elseif endif esac export fi foreach function local param`,
    ),
    hasBareStrings: true,
  },
  syntax(
    'sql',
    ['--.*', BLOCK],
    QUOTES,
    bothCases(`alter asc begin case create default delete desc distinct drop end exists foreign group inner insert int
      integer join key left limit null order outer primary references select set table union update values varchar`),
  ),
  syntax(
    'lua hs haskell elm',
    [String.raw`--\[\[${until(String.raw`\]\]`)}`, '--.*', String.raw`\{-${until(String.raw`-\}`)}`],
    DOUBLE_QUOTES,
    `${COMMON} deriving elseif end function import instance let local module newtype nil qualified repeat`,
  ),
  syntax(
    'clj cljs clojure el lisp scm rkt',
    [';.*'],
    [quoted('"')],
    'cond def define defmacro defn defun defvar false fn lambda let nil ns require setq true',
  ),
  syntax('css scss less sass', SLASHES, QUOTES, 'important import include media mixin px rem em'),
];

/** For inline code and for blocks that name no language: the words that are reserved nearly everywhere. */
export const ANY_KEYWORDS: Keywords = new Set(
  words(`${C_LIKE} ${PRIMITIVES} await def elif export extends function import let nil struct typeof undefined var`),
);

export const NO_KEYWORDS: Keywords = new Set();

const BY_EXTENSION = new Map(SYNTAXES.flatMap((each) => each.extensions.map((name) => [name, each] as const)));

export const syntaxFor = (name: string): Syntax | undefined => BY_EXTENSION.get(name.toLowerCase());
