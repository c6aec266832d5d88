export interface UpdateParameters {
  /** A corpus with fewer tokens is built again in less time than a save may take to show. */
  minTokensToPatch: number;
  /** The largest share of the text that a patch may touch. */
  maxPatchShare: number;
  /** A patched corpus is built again once saves have paused for this long. */
  quietMs: number;
  /** The SVD is fitted again once this share of the text has changed... */
  refitShare: number;
  /** ...or after any change to a corpus with fewer tokens than this, where it takes no time. */
  quickFitTokens: number;
  /** A smaller corpus is fitted sooner than threads start. */
  minTokensForThreads: number;
}

/** The sizes follow from the times that `npm run bench` gives on two cores. The shares and the pause are judgements. */
export const UPDATES: UpdateParameters = {
  minTokensToPatch: 700_000,
  maxPatchShare: 0.05,
  quietMs: 1500,
  refitShare: 0.1,
  quickFitTokens: 20_000,
  minTokensForThreads: 150_000,
};
