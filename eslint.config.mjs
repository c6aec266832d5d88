import js from '@eslint/js';
import globals from 'globals';
import typescript from 'typescript-eslint';

/** A layer may import from those after it, never from those before. */
const LAYERS = [
  ['editor', 'cli'],
  ['mcp'],
  ['engine'],
  ['store'],
  ['scan'],
  ['analysis'],
  ['measures'],
  ['corpus'],
  ['text'],
  ['math'],
  ['protocol'],
];
const PURE = ['analysis', 'measures', 'corpus', 'text', 'math', 'protocol'];

function importsOf(folder, depth) {
  const above = [
    ...LAYERS.slice(0, depth + 1)
      .flat()
      .filter((name) => name !== folder),
    ...(['scan', 'store'].includes(folder) ? ['measures', 'analysis'] : []),
  ];
  const patterns = [
    {
      regex: `^(\\.\\./)+(${above.join('|')})(/|$)`,
      message: 'Imports point down the layers; see docs/architecture.md.',
    },
  ];
  if (folder !== 'editor') patterns.push({ regex: '^vscode$', message: 'Only src/editor knows the editor.' });
  if (PURE.includes(folder))
    patterns.push({ regex: '^node:(fs|worker_threads|timers|os)', message: 'This layer has no I/O and no threads.' });
  if (folder === 'editor') {
    patterns.push({
      regex: '^(\\.\\./)+(store|scan|analysis|measures|corpus|math|text|engine/(?!threads/client$))',
      message: 'The editor asks the engine.',
    });
  }
  return {
    files: [`src/${folder}/**`],
    rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns }] },
  };
}

export default [
  { ignores: ['dist', '.vscode-test'] },
  js.configs.recommended,
  ...typescript.configs.recommended,
  {
    languageOptions: { globals: globals.node },
    rules: { 'no-restricted-globals': ['error', 'fetch', 'WebSocket', 'XMLHttpRequest'] },
  },
  {
    files: ['src/**', 'webview/**/*.ts'],
    languageOptions: { parserOptions: { projectService: true } },
    rules: { '@typescript-eslint/no-floating-promises': 'error' },
  },
  ...LAYERS.flatMap((folders, depth) => folders.map((folder) => importsOf(folder, depth))),
  {
    files: ['webview/**/*.ts'],
    rules: {
      'no-restricted-imports': [
        'error',
        {
          patterns: [{ regex: '^node:|^vscode$|/src/(?!protocol/)', message: 'A webview knows only the protocol.' }],
        },
      ],
      'no-restricted-properties': ['error', { property: 'innerHTML' }, { property: 'insertAdjacentHTML' }],
    },
  },
];
