import { defineConfig } from 'rolldown';

export default defineConfig({
  input: {
    tallystone: 'packages/cli/src/tallystone.ts',
    'analysis-worker': 'packages/cli/src/analysis/worker.ts',
  },
  // piscina starts its threads from a file of its own, so it cannot be bundled.
  external: ['piscina'],
  platform: 'node',
  // immer's development checks cost time on every event.
  transform: { define: { 'process.env.NODE_ENV': '"production"' } },
  output: { dir: 'dist', cleanDir: true, chunkFileNames: '[name]-[hash].js' },
});
