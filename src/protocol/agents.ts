// What an agent is told, in the editor or over MCP. Each word costs it tokens, so scores and ranges are left out.
import type { FileRef, Related, SearchAnswer } from './answers';

export const AGENT_LIMITS = { answers: 10, mostAnswers: 50, terms: 20 } as const;

export const termsForAgent = (answers: Related[]): string[] => [
  JSON.stringify(answers.map(({ term, note, related }) => ({ term, note, related: related.map((each) => each.term) }))),
];

/** The passages as JSON, and then any note. */
export const passagesForAgent = ({ passages, note }: SearchAnswer, pathOf: (file: FileRef) => string): string[] => [
  JSON.stringify(passages.map(({ line, title, excerpt, ...file }) => ({ path: pathOf(file), line, title, excerpt }))),
  ...(note ? [note] : []),
];
