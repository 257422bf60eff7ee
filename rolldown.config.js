import { readdirSync, readFileSync } from 'node:fs';
import yaml from '@rollup/plugin-yaml';
import { defineConfig } from 'rolldown';
import { isolatedDeclarationSync } from 'rolldown/experimental';
import license from 'rollup-plugin-license';
import manifest from './package.json' with { type: 'json' };
import { encloseEngine } from './scripts/enclose-engine.js';

const LIBRARY = 'packages/cli/src/library';
/** No public type names anything of these four files. */
const PUBLIC_FILE = /(?<!compiled|playback|plumbing|refuse|\.test)\.ts$/u;

/** The library's types name nothing outside its folder, so each file's declarations can be made from it alone. */
const libraryTypes = {
  name: 'library-types',
  generateBundle() {
    for (const file of readdirSync(LIBRARY).filter((name) => PUBLIC_FILE.test(name))) {
      const { code, errors } = isolatedDeclarationSync(file, readFileSync(`${LIBRARY}/${file}`, 'utf8'));
      if (errors.length > 0) this.error(`${LIBRARY}/${file}: ${errors[0].message}`);
      this.emitFile({ type: 'asset', fileName: `types/${file.replace(/ts$/u, 'd.ts')}`, source: code });
    }
  },
};

export default defineConfig({
  input: {
    tallystone: 'packages/cli/src/tallystone.ts',
    'analysis-worker': 'packages/cli/src/analysis/worker.ts',
    index: `${LIBRARY}/index.ts`,
    arbitraries: `${LIBRARY}/arbitraries.ts`,
  },
  // piscina starts its threads from a file of its own, and the arbitraries have to suit their user's fast-check.
  external: Object.keys(manifest.dependencies),
  platform: 'node',
  // Their CommonJS builds would be bundled whole, with a getter in front of every function.
  resolve: { alias: { 'fp-ts/lib': 'fp-ts/es6', 'io-ts': 'io-ts/es6/index.js' } },
  // immer's development checks cost time on every event.
  transform: { define: { 'process.env.NODE_ENV': '"production"' } },
  plugins: [
    yaml(),
    encloseEngine,
    libraryTypes,
    license({ thirdParty: { output: 'dist/THIRD-PARTY-LICENCES.txt' } }),
  ],
  // Node would read the comments at every start. The licences are in a file of their own.
  output: { dir: 'dist', cleanDir: true, comments: false, chunkFileNames: '[name]-[hash].js' },
});
