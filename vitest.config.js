import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['packages/*/src/**/*.test.ts'],
    setupFiles: ['vitest.setup.js'],
    isolate: false,
    testTimeout: 60_000,
  },
});
