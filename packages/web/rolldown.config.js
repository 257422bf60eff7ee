import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import yaml from '@rollup/plugin-yaml';
import { defineConfig } from 'rolldown';
import license from 'rollup-plugin-license';
import { encloseEngine } from '../../scripts/enclose-engine.js';
import { writeManual } from './manual.js';

const here = (path) => join(import.meta.dirname, path);
const built = (path) => here(`../../dist/web/${path}`);

const textsIn = (folder, ending) =>
  readdirSync(here(folder), { recursive: true })
    .filter((name) => name.endsWith(ending))
    .toSorted((a, b) => a.localeCompare(b, 'en'))
    .map((name) => ({
      name: name.replaceAll(sep, '/'),
      text: readFileSync(here(`${folder}/${name}`), 'utf8'),
    }));

function addStaticFiles() {
  cpSync(here('public'), built(''), { recursive: true });
  writeManual(built('manual'));
  // By name, so base.css comes first.
  const sheets = textsIn('src/styles', '.css').map(({ text }) => text);
  writeFileSync(built('workbench.css'), sheets.join('\n'));
  for (const font of ['inter', 'source-serif-4']) {
    const source = here(`node_modules/@fontsource-variable/${font}`);
    cpSync(`${source}/files/${font}-latin-wght-normal.woff2`, built(`fonts/${font}.woff2`));
    cpSync(`${source}/LICENSE`, built(`fonts/${font}-licence.txt`));
  }
}

export default defineConfig({
  input: { workbench: here('src/main.tsx'), worker: here('src/workers/worker.ts') },
  platform: 'browser',
  resolve: { alias: { '@stdlib/assert-has-generator-support': here('has-generators.cjs') } },
  transform: {
    define: {
      'process.env.NODE_ENV': '"production"',
      BUILT_IN_EXAMPLES: JSON.stringify(textsIn('../../examples', '.yaml')),
    },
  },
  plugins: [
    yaml(),
    encloseEngine,
    { name: 'static-files', writeBundle: addStaticFiles },
    license({ thirdParty: { output: built('THIRD-PARTY-LICENCES.txt') } }),
  ],
  output: { dir: built(''), cleanDir: true, minify: true },
});
