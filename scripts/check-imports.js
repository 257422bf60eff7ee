// Fails if two folders of a package import each other, even through others or only for types, if core's layers or
// its rule systems import upward, or if a rule reads a stat behind the back of exact odds.
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path/posix';

const CORE = 'packages/core/src';
const systemList = readFileSync(`${CORE}/rules/index.ts`, 'utf8');
const systemFolders = /SYSTEMS[^=]*= \[([^\]]*)\]/u
  .exec(systemList)[1]
  .match(/\w+/gu)
  .map((name) => `${CORE}/rules/${new RegExp(`\\b${name} \\} from '\\./([^/]+)`, 'u').exec(systemList)[1]}/`);
const LAYERS = [`${CORE}/kernel/`, ...systemFolders, `${CORE}/rules/`, `${CORE}/campaign/`];

/** Reducers and copies aside, only these may touch the fields whose reading is observed. */
const OBSERVED =
  /(?<!story)\.(?:modifiers|abilityDamage)\b|\{[^{}]*\b(?:modifiers|abilityDamage)\b[^{}]*\} = \w+\.character/u;
const OBSERVERS = /(?:kernel\/.*|reducers|characters\/(?:abilities|index))\.ts$/u;

const files = readdirSync('packages')
  .flatMap((name) =>
    readdirSync(`packages/${name}/src`, { recursive: true }).map(
      (file) => `packages/${name}/src/${file.replaceAll('\\', '/')}`,
    ),
  )
  .filter((file) => /(?<!\.test)\.tsx?$/u.test(file));
const faults = [];
/** By folder, the folders that it imports, each with one import that shows it. */
const imports = new Map();

for (const file of files) {
  const text = readFileSync(file, 'utf8');
  if (OBSERVED.test(text) && !OBSERVERS.test(file))
    faults.push(`${file} reads modifiers or ability damage directly`);
  for (const [, path] of text.matchAll(/(?:from |import\()'(\.[^']+\.tsx?)'/gu)) {
    const target = join(dirname(file), path);
    const [own, theirs] = [file, target].map((name) => LAYERS.findIndex((layer) => name.startsWith(layer)));
    if (own >= 0 && (theirs > own || theirs < 0)) faults.push(`${file} imports ${target}, which is above it`);
    if (dirname(file) === dirname(target)) continue;
    imports.set(
      dirname(file),
      (imports.get(dirname(file)) ?? new Map()).set(dirname(target), `${file} imports ${target}`),
    );
  }
}

const done = new Set();
function visit(folder, path) {
  const start = path.findIndex((step) => step.folder === folder);
  if (start >= 0) faults.push(['a cycle of folders:', ...path.slice(start).map(({ by }) => by)].join('\n  '));
  if (start >= 0 || done.has(folder)) return;
  for (const [next, by] of imports.get(folder) ?? []) visit(next, [...path, { folder, by }]);
  done.add(folder);
}
for (const folder of imports.keys()) visit(folder, []);

for (const fault of faults) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;
