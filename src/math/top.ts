/** The indices of the `count` highest positive scores, best first. Ties go to the lower index. */
export function top(scores: ArrayLike<number>, count: number, isWanted?: (index: number) => boolean): number[] {
  const best: number[] = [];
  let floor = 0;
  const trim = (): void => {
    best.sort((a, b) => scores[b] - scores[a] || a - b);
    if (best.length < count) return;
    best.length = count;
    floor = scores[best[count - 1]];
  };
  for (let at = 0; at < scores.length; at++) {
    if (scores[at] > floor && (!isWanted || isWanted(at)) && best.push(at) >= 2 * count + 16) trim();
  }
  trim();
  return best;
}
