import * as vscode from 'vscode';
import { AGENT_LIMITS, passagesForAgent, termsForAgent } from '../../protocol/agents';
import { inMarkdown } from '../escaping';
import type { Kindred } from '../kindred';
import { shownPath } from '../roots';

const { answers: ANSWERS, terms: MAX_TERMS } = AGENT_LIMITS;

/** A tool's answer goes to the agent's model, which may be a remote one, so every use asks first. */
export function confirmedTool<Input>(
  describe: (input: Input) => string,
  answer: (input: Input) => Promise<string[]>,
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
      new vscode.LanguageModelToolResult((await answer(input)).map((text) => new vscode.LanguageModelTextPart(text))),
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
      return termsForAgent(answers);
    },
  );
  const search = confirmedTool<{ query: string }>(
    ({ query }) => `paths and excerpts of the passages about “${query}”`,
    async ({ query }) => {
      await kindred.engine.commands.available('index');
      return passagesForAgent(await kindred.ask().search(query, ANSWERS), shownPath);
    },
  );
  kindred.own(
    vscode.lm.registerTool('kindred_relatedTerms', relatedTerms),
    vscode.lm.registerTool('kindred_search', search),
  );
}
