import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import { unknownName } from '@tallystone/events';

const FOLDER = new URL('benchmarks/', import.meta.url);

/** A benchmark is a program of its own, which prints its figures. */
function runBenchmark(name: string): void {
  console.log(`\n== ${name} ==\n`);
  const { status } = spawnSync(process.execPath, [fileURLToPath(new URL(`${name}.js`, FOLDER))], {
    stdio: 'inherit',
    env: { ...process.env, NODE_ENV: 'production' },
  });
  if (status !== 0) process.exitCode = 1;
}

const known = readdirSync(FOLDER).map((file) => basename(file, '.js'));
const asked = process.argv.slice(2);
const stray = asked.find((name) => !known.includes(name));
if (stray === undefined) {
  console.log(`Node ${process.versions.node} on ${cpus()[0]?.model}`);
  for (const name of asked.length > 0 ? asked : known) runBenchmark(name);
} else {
  console.error(unknownName('benchmark', stray, known));
  process.exitCode = 2;
}
