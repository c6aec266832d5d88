import { diffArrays } from 'diff';

/** The diff's time grows with the square of this. Past it, the changed stretch counts as one replacement. */
const MAX_EDITS = 1000;

/** Tells where each zero-based line of a text is after edits. A line that was removed goes to what took its place. */
export function lineMap(before: string, after: string): (line: number) => number {
  const [old, now] = [before, after].map((text) => text.split(/\r\n?|\n/));
  const shortest = Math.min(old.length, now.length);
  let [head, tail] = [0, 0];
  while (head < shortest && old[head] === now[head]) head++;
  while (head + tail < shortest && old.at(-1 - tail) === now.at(-1 - tail)) tail++;
  const [from, to] = [old, now].map((lines) => lines.slice(head, lines.length - tail));
  const changes = diffArrays(from, to, { maxEditLength: MAX_EDITS }) ?? [];
  return (line) => {
    if (line < head) return line;
    if (line >= old.length - tail) return line + now.length - old.length;
    let [oldAt, nowAt] = [head, head];
    for (const [nth, { added, removed, count }] of changes.entries()) {
      if (!added && line < oldAt + count) {
        const room = !removed ? count : changes[nth + 1]?.added ? changes[nth + 1].count : 1;
        return Math.min(nowAt + Math.min(line - oldAt, room - 1), now.length - 1);
      }
      if (!added) oldAt += count;
      if (!removed) nowAt += count;
    }
    return Math.min(line, now.length - 1);
  };
}
