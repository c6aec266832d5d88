import { once } from 'node:events';
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { z } from 'zod';
import { AGENT_LIMITS, passagesForAgent, termsForAgent } from '../protocol/agents';
import type { Handlers, Questions } from '../protocol/requests';

declare const VERSION: string;

export interface Served {
  /** The engine's questions, once it has read every change to the files. */
  ask(signal: AbortSignal): Promise<Handlers<Questions>>;
  /** A path as the index has it. Throws for one outside the root. */
  pathInRoot(path: string): string;
}

const { answers, mostAnswers, terms: mostTerms } = AGENT_LIMITS;
const annotations = { readOnlyHint: true, openWorldHint: false };

const reply = (texts: string[]) => ({ content: texts.map((text) => ({ type: 'text' as const, text })) });

/** Answers on standard input and output, until the client closes its end. */
export async function serve({ ask, pathInRoot }: Served): Promise<void> {
  const server = new McpServer({ name: 'kindred', version: VERSION });

  server.registerTool(
    'search',
    {
      description:
        "Finds the code and docs of this project that are about a topic, also where they use other words, or the definition of a name. Gives each passage's path, line, function or heading, and an excerpt.",
      inputSchema: {
        query: z
          .string()
          .describe('A few words or a name. It may hold "exact phrases", -word, path:part and tag:name.'),
        path: z.string().optional().describe('A folder, file or glob to search in, from the root.'),
        top: z.number().int().min(1).max(mostAnswers).default(answers),
      },
      annotations,
    },
    async ({ query, path, top }, { signal }) => {
      const within = path ? pathInRoot(path) : undefined;
      return reply(passagesForAgent(await (await ask(signal)).search(query, top, within), (file) => file.path));
    },
  );

  server.registerTool(
    'related_terms',
    {
      description:
        'Lists the words and identifiers that this project relates to each term. Call it before a text search, to learn what the project calls a thing.',
      inputSchema: { terms: z.array(z.string()).min(1).max(mostTerms) },
      annotations,
    },
    async ({ terms }, { signal }) => {
      const engine = await ask(signal);
      return reply(termsForAgent(await Promise.all(terms.map((term) => engine.related(term, 'blend', answers)))));
    },
  );

  server.registerTool(
    'related_files',
    {
      description: 'Lists the files that are closest to a file in what they are about, the closest first.',
      inputSchema: { path: z.string().describe('From the root.') },
      annotations,
    },
    async ({ path }, { signal }) => {
      const file = { root: 0, path: pathInRoot(path) };
      const related = await (await ask(signal)).relatedFiles(file, answers);
      if (!related) throw new Error(`${path} is not in the index.`);
      return reply([JSON.stringify(related.map((each) => ({ path: each.path, linked: each.linked || undefined })))]);
    },
  );

  const ended = once(process.stdin, 'end');
  await server.connect(new StdioServerTransport());
  await ended;
}
