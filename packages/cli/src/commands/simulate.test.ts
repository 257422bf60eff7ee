import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, statSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { folderWith, PROGRAM } from '../testing/program.ts';

const NIGHT = `seed: night
party: [Ada]
script: [sleep Ada 6h]
measure:
  - Ada.fatigue == fatigued
  - Ada.abilities.str given Ada.fatigue == fatigued
`;

test('any number of workers gives the same JSON and the same CSV, with a row a run', () => {
  const { tallystone, path } = folderWith({ 'night.yaml': NIGHT });
  const [one, three] = ['1', '3'].map((workers) => {
    const { stdout } = tallystone(
      'simulate',
      'night.yaml',
      '--precision',
      '3%',
      '--workers',
      workers,
      '--json',
      '--csv',
      'runs.csv',
    );
    return { stdout, csv: readFileSync(path('runs.csv'), 'utf8') };
  });
  expect(three).toEqual(one);

  const { runs, seed, measures } = JSON.parse(one.stdout);
  const [, ...rows] = one.csv.trimEnd().split('\n');
  // An interval 0.03 wide round 0.65 takes 0.65 × 0.35 × (2 × 1.96 / 0.03)² runs, or about 3,900.
  expect(Math.abs(runs - 3900)).toBeLessThan(300);
  expect(measures[0].high - measures[0].low).toBeLessThanOrEqual(0.03);
  expect([seed, rows.length]).toEqual(['night', runs]);
  expect(rows.filter((row, index) => row !== `${index + 1},1,8` && row !== `${index + 1},0,`)).toEqual([]);
  expect(rows.filter((row) => row.endsWith(',8')).length / runs).toBe(measures[0].mean);
});

test('a shell replays a notable run from the command as printed, whatever the names', () => {
  const name = "Ada's $(night).yaml";
  const { tallystone, folder } = folderWith({ [name]: NIGHT });
  const { notable } = tallystone(
    'simulate',
    name,
    '--runs',
    '50',
    '--seed',
    'a "b"; c',
    '--set',
    'sleep.dc = 25',
    '--json',
  ).json();
  const script = `tallystone() { "$0" "$PROGRAM" "$@"; }; ${notable[0].command} --json`;
  const { stdout } = spawnSync('sh', ['-c', script, process.execPath], {
    cwd: folder,
    env: { PROGRAM },
    encoding: 'utf8',
  });
  expect(JSON.parse(stdout)).toMatchObject({
    seed: 'a "b"; c',
    run: notable[0].run,
    saves: [{ dc: 19, success: true }],
  });
});

test.each(['1', '2'])('Ctrl-C prints the runs so far, on %s workers', async (workers) => {
  const { folder, path } = folderWith({ 'night.yaml': NIGHT });
  const args = [
    'simulate',
    'night.yaml',
    '--runs',
    '1e9',
    '--workers',
    workers,
    '--json',
    '--csv',
    'runs.csv',
  ];
  const child = spawn(process.execPath, [PROGRAM, ...args], { cwd: folder });
  const printed = child.stdout.toArray();
  await vi
    .waitFor(() => expect(statSync(path('runs.csv')).size).toBeGreaterThan(500), 20_000)
    .finally(() => child.kill('SIGINT'));
  expect(await once(child, 'exit')).toEqual([130, null]);
  const { runs, interrupted } = JSON.parse((await printed).join(''));
  expect([interrupted, readFileSync(path('runs.csv'), 'utf8').trimEnd().split('\n').length]).toEqual([
    true,
    runs + 1,
  ]);
});

test('a label stays text in the page, the CSV and Markdown', () => {
  const label = '=<script>alert(1)</script>|*x*';
  const scenario = JSON.stringify({
    party: ['Ada'],
    script: ['sleep Ada 6h'],
    measure: [{ label, measure: 'Ada.fatigue == none' }],
  });
  const { tallystone, path } = folderWith({ 'night.json': scenario });
  const { stdout } = tallystone(
    'simulate',
    'night.json',
    '--runs',
    '20',
    '--markdown',
    '--csv',
    'a.csv',
    '--html',
    'a.html',
  );
  const page = readFileSync(path('a.html'), 'utf8');
  expect(page).toMatch(/<svg.*&lt;script.*<\/svg>/su);
  expect(page).not.toMatch(/<script|src=|href=/u);
  expect(readFileSync(path('a.csv'), 'utf8')).toContain(`run,'${label}`);
  expect(stdout).toContain(String.raw`| =\<script>alert(1)\</script>\|\*x\* |`);
});

test('a failed expectation names the line and the run', () => {
  const { tallystone } = folderWith({
    'night.yaml': 'party: [Ada]\nscript:\n  - sleep Ada 6h\n  - expect Ada.fatigue == none',
  });
  const { status, stderr } = tallystone('simulate', 'night.yaml');
  expect(status).toBe(1);
  expect(stderr).toMatch(/^night.yaml:4: in run (\d+), expected .* --run \1\n$/u);
});
