import { readdirSync } from 'node:fs';
import yaml from '@rollup/plugin-yaml';
import { defineConfig } from 'rolldown';
import { encloseEngine } from '../../scripts/enclose-engine.js';

// Every file of src/benchmarks is a program of its own.
const benchmarks = readdirSync('src/benchmarks').map((file) => [
  `benchmarks/${file.replace(/\.ts$/u, '')}`,
  `src/benchmarks/${file}`,
]);

export default defineConfig({
  input: { main: 'src/main.ts', runner: 'src/runner.ts', ...Object.fromEntries(benchmarks) },
  // playwright-core reads files of its own as it runs, so it cannot be bundled.
  external: ['playwright-core'],
  platform: 'node',
  // As in the program's own build.
  resolve: { alias: { 'fp-ts/lib': 'fp-ts/es6', 'io-ts': 'io-ts/es6/index.js' } },
  transform: { define: { 'process.env.NODE_ENV': '"production"' } },
  plugins: [yaml(), encloseEngine],
  output: { dir: 'dist', cleanDir: true },
});
