import * as vscode from 'vscode';
import { inMarkdown } from '../escaping';
import type { Kindred } from '../kindred';
import { shownPath } from '../roots';

const ANSWERS = 10;
const MAX_TERMS = 20;

/** A tool's answer goes to the agent's model, which may be a remote one, so every use asks first. */
export function confirmedTool<Input>(
  describe: (input: Input) => string,
  answer: (input: Input) => Promise<unknown>,
): vscode.LanguageModelTool<Input> {
  return {
    prepareInvocation: ({ input }) => ({
      invocationMessage: 'Asking Kindred',
      confirmationMessages: {
        title: 'Share workspace text with the model?',
        message: new vscode.MarkdownString(`Kindred will send ${inMarkdown(describe(input))} to the language model.`),
      },
    }),
    invoke: async ({ input }) =>
      new vscode.LanguageModelToolResult([new vscode.LanguageModelTextPart(JSON.stringify(await answer(input)))]),
  };
}

export function agentTools(kindred: Kindred): void {
  // Some editors that are built on VS Code leave this API out.
  if (typeof vscode.lm?.registerTool !== 'function') return;

  const relatedTerms = confirmedTool<{ terms: string[] }>(
    ({ terms }) => `the workspace's terms that are related to ${terms.slice(0, MAX_TERMS).join(', ')}`,
    async ({ terms }) => {
      await kindred.engine.commands.available('index');
      const answers = await Promise.all(
        terms.slice(0, MAX_TERMS).map((term) => kindred.ask().related(term, 'blend', ANSWERS)),
      );
      return answers.map(({ term, note, related }) => ({ term, note, related: related.map((each) => each.term) }));
    },
  );
  const search = confirmedTool<{ query: string }>(
    ({ query }) => `paths and excerpts of the passages about “${query}”`,
    async ({ query }) => {
      await kindred.engine.commands.available('index');
      return (await kindred.ask().search(query, ANSWERS)).map(({ line, title, excerpt, ...file }) => ({
        path: shownPath(file),
        line,
        title,
        excerpt,
      }));
    },
  );
  kindred.own(
    vscode.lm.registerTool('kindred_relatedTerms', relatedTerms),
    vscode.lm.registerTool('kindred_search', search),
  );
}
