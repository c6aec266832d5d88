import { ara, jpn, kor, rus, tha, zho } from 'stopword';
import { endings, words, type Inflection } from './language';

// A word in one of these scripts tells its own language, so no paragraph needs to be classed as theirs.

const STOP_WORDS = new Set([
  ...rus,
  ...ara,
  ...kor,
  ...tha,
  ...zho,
  ...jpn,
  ...words(`
    это эта эти этих также который которая которое которые которых является может могут будут свой своих каждый либо
    我们 你们 他们 它们 它 其 这个 那个 这些 那些 这样 那样 这种 这里 那里 这是 一个 一些 一种 一下 一样 可以 可能 能够 能 如果 因为 所以 因此
    但是 但 而 而且 而是 并且 或者 以及 然后 虽然 然而 不过 否则 还是 还有 就是 也是 都是 只是 只有 只 不是 不会 不能 没有 没 将 将会 被 从 以
    当 让 给 用 要 需要 应该 必须 已经 通过 对于 关于 由于 为了 作为 例如 比如 什么 怎么 如何 为什么 任何 所有 每个 其他 其中 自己 之后 之前
    之间 时候 上 下 里 内 后 前 所 则 即 若 如 比 再 才 仅 最 非常 同时 同样 的话 来说 进行 是否 无论 即使 仍然 总是 通常 甚至 您 些 种 去 可 使
    两 一次 一起 另一个 上面 下面 以下 是一 都会 也会 就会 这一 中的 你的 我的 它的 是在 不同 大多数 许多 很多 不再 只要 除了 除非 尽管
    場合 必要 可能 以下 以上 次 際 時 中 上 下 前 後 内 的 方 他 等 何 私 及 又 例えば 同じ 通常 非常 全て 多く`),
]);

/** The segmenter cuts Japanese endings and particles into pieces of hiragana, too many to list. */
const HIRAGANA_ONLY = /^\p{sc=Hiragana}{1,5}$/u;

export const isStopWordOfItsScript = (normalForm: string): boolean =>
  STOP_WORDS.has(normalForm) || HIRAGANA_ONLY.test(normalForm);

const russianStem = endings(`
  иями иях иям ией ием ями ами ого его ому ему ыми ими ются ется ится ятся ться ают яют ует уют ает яет ать ять ить еть
  ии ия ие ию ий ья ье ью ах ях ам ям ов ев ей ой ом ем ый ая яя ое ее ые ых их ым им ую юю ет ит ют ут ят
  а я о е и ы у ю ь й`);

export function inflectionOfItsScript(normalForm: string): Inflection | undefined {
  // A Japanese verb or adjective is a kanji and an ending in hiragana.
  const stem = /^(\p{sc=Han}+)\p{sc=Hiragana}+$/u.exec(normalForm)?.[1];
  const lemmas = stem ? [stem] : russianStem(normalForm);
  return lemmas && { lemmas, certain: true };
}
