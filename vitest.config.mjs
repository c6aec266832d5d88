import { defineConfig } from 'vitest/config';
import { constants } from './scripts/build.mjs';

const project = (name, options) => ({
  define: constants(),
  test: { name, include: [`test/${name}/**/*.test.ts`], ...options },
});

export default defineConfig({
  test: {
    projects: [
      project('unit', { testTimeout: 120_000, hookTimeout: 120_000 }),
      // The first run installs the editor and the browser.
      project('editor', {
        testTimeout: 300_000,
        hookTimeout: 1_200_000,
        fileParallelism: false,
        expect: { poll: { timeout: 30_000, interval: 100 } },
      }),
    ],
  },
});
