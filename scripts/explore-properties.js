// Runs the tests that use fast-check with a fresh seed, which it prints. Arguments go to vitest in place of that list.
import { spawnSync } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';

const propertyTests = readdirSync('packages')
  .flatMap((name) =>
    readdirSync(`packages/${name}/src`, { recursive: true, encoding: 'utf8' }).map(
      (file) => `packages/${name}/src/${file}`,
    ),
  )
  .filter(
    (file) => file.endsWith('.test.ts') && /^import .* 'fast-check'/mu.test(readFileSync(file, 'utf8')),
  );
const given = process.argv.slice(2);
const seed = process.env.FC_SEED ?? String(randomInt(2 ** 31));

console.log(`Seed ${seed}.`);
const { status } = spawnSync(
  process.execPath,
  ['node_modules/vitest/vitest.mjs', 'run', ...(given.length > 0 ? given : propertyTests)],
  { stdio: 'inherit', env: { ...process.env, FC_SEED: seed } },
);
console.log(`Seed ${seed}. To repeat: ${[`FC_SEED=${seed} npx pnpm explore`, ...given].join(' ')}`);
process.exitCode = status ?? 1;
