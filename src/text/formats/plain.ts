import { Page, Skip, type Format } from '../page';

const SAMPLES = 40;
/** A time of day near the start, with a date or a level. A transcript's lines have only the time. */
const LOG_LINE =
  /^(?=.{0,45}\d\d:\d\d:\d\d).{0,60}(?:\d[-/.]\w{2,3}[-/.]\d\d|\b[A-Z][a-z]{2} +\d|\b(?:INFO|DEBUG|WARN|ERROR|TRACE))/;
const ORG_MARKUP = /^[ \t]*(?:#\+(?:title:|.*)|:\w+:.*)/gim;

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
  read(text, { extension }) {
    const page = new Page(text);
    if (extension === 'org') page.hideAll(ORG_MARKUP, 0, text.length);
    // A short first line that stands alone is the title.
    const title = /^\s*(\S.{0,100})\n[ \t]*\n/.exec(text.slice(0, 500));
    if (title) page.heading(text.indexOf(title[1]), text.indexOf(title[1]) + title[1].length);
    return page;
  },
};
