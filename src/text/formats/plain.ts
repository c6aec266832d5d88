import { Page, Skip, type Format } from '../page';

const SAMPLES = 40;
const LOG_LINE =
  /^\W{0,2}(?:[A-Z]{4,7}\W+)?(?:\d{2,4}[-/.]\d\d[-/.]\d{2,4}[ T]|\w{3} +\d+ )?\d\d:\d\d:\d\d|^[\d.]{7,15} \S+ \S+ \[/;

/** Up to `SAMPLES` lines from all over a text, cut short. */
function* sampleLines(text: string): Generator<string> {
  const step = Math.ceil(text.length / SAMPLES);
  for (let at = 0; at >= 0 && at < text.length;) {
    const line = text
      .slice(at, at + 200)
      .split('\n', 1)[0]
      .trim();
    if (line) yield line;
    const end = text.indexOf('\n', line ? at + step - 1 : at);
    at = end < 0 ? end : end + 1;
  }
}

function screen(text: string): void {
  const nearlyAll = (test: (line: string) => boolean): boolean => {
    let [hits, misses] = [0, 0];
    for (const line of sampleLines(text)) {
      if (test(line)) hits++;
      else if (++misses > 2) return false;
    }
    return hits >= 10 * (1 + misses);
  };
  if (nearlyAll((line) => LOG_LINE.test(line))) throw new Skip('a log');
  const isNumeric = (line: string): boolean => line.replace(/\D/g, '').length > line.replace(/\P{L}/gu, '').length;
  if (nearlyAll(isNumeric)) throw new Skip('a table of numbers');
  if (nearlyAll((line) => /^[[{]"|^"[^"]+": |^[\]{}[],?$/.test(line))) throw new Skip('a data dump');
  const isName = (line: string): boolean =>
    /^[^\s\u0e00-\uffff]+(?:[\s,;]+\p{Lu}\S*){0,3}$/u.test(line) && line.length < 60;
  if (text.length > 2000 && nearlyAll(isName)) throw new Skip('a list of names');
}

export const plain: Format = {
  extensions: ['txt', 'text', 'org', 'wiki', 'plaintext'],
  prose: true,
  screen,
  read(text) {
    const page = new Page(text);
    // A short first line that stands alone is the title.
    const title = /^\s*(\S.{0,100})\n[ \t]*\n/.exec(text.slice(0, 500));
    if (title) page.heading(text.indexOf(title[1]), title[1]);
    return page;
  },
};
