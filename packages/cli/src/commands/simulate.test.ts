import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, statSync } from 'node:fs';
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
      '2%',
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
  // An interval 0.02 wide round 0.65 takes 0.65 × 0.35 × (2 × 1.96 / 0.02)² runs, or about 8,700.
  expect(Math.abs(runs - 8700)).toBeLessThan(300);
  expect(measures[0].high - measures[0].low).toBeLessThanOrEqual(0.02);
  expect([seed, rows.length]).toEqual(['night', runs]);
  expect(rows.filter((row, index) => row !== `${index + 1},1,8` && row !== `${index + 1},0,`)).toEqual([]);
  expect(rows.filter((row) => row.endsWith(',8')).length / runs).toBe(measures[0].mean);
});

// A failed DC 2 save is a natural 1, and it takes two to be addicted: one run in 400. The d100 averages 50.5.
const RARE = `seed: 1
rules:
  drugs:
    tonic: { dc: 2, buzz: 1h, secondary: [1d100 temporary hp], addictionDc: 2, addictionThreshold: 1, withdrawalDc: 9, recoveryThreshold: 2, compulsionDc: 9 }
party: [{ name: Ada, hp: 1500 }]
script: [dose Ada tonic, wait 5m]
measure: [Ada.tempHp given Ada.drugs.tonic.addicted, Ada.hp]
`;

test('a handful of kept runs gets no interval, and nor does a constant', () => {
  const { tallystone, path } = folderWith({ 'rare.yaml': RARE });
  const { stdout } = tallystone('simulate', 'rare.yaml', '--runs', '2000', '--html', 'a.html');
  expect(stdout).toMatch(
    /addicted +[\d.]+ +too few runs.*Ada\.hp +1,500 +same in all 2,000 runs.*counts \d+ runs/su,
  );
  expect(readFileSync(path('a.html'), 'utf8')).not.toContain('NaN');

  const swept = ['sweep', 'rare.yaml', '--vary', 'party.Ada.hp=10,12', '--runs', '2000'];
  expect(tallystone(...swept, '--intervals').stdout).toMatch(
    /too few runs +never varied.*Runs kept.*\+2\* +same in all 2,000 runs/su,
  );
  const [rare, constant] = tallystone(...swept, '--json', '--csv', 'a.csv').json().cells[1].measures;
  expect(rare).toMatchObject({
    low: null,
    high: null,
    difference: { low: null, noInterval: 'too-few-runs' },
  });
  expect(constant).toMatchObject({ mean: 12, low: null, runs: 2000, noInterval: 'never-varied' });
  expect(readFileSync(path('a.csv'), 'utf8')).toContain('12,Ada.hp,12,,,2,,,2000');
});

test('--precision plays on until the kept runs justify it', () => {
  const { tallystone } = folderWith({ 'rare.yaml': RARE });
  const played = (...more) =>
    tallystone('simulate', 'rare.yaml', '--precision', '5', '--json', ...more).json();
  const { precision, measures } = played();
  // A d100 has a variance of 833.25, so this takes 833.25 × (2 × 1.96 / 5)² kept runs, or about 510.
  expect([precision.reached, Math.abs(measures[0].runs - 510) < 80]).toEqual([true, true]);
  expect(Math.abs(measures[0].mean - 50.5)).toBeLessThan(5);
  expect(played('--runs', '1000').precision.reached).toBe(false);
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
    .waitFor(
      () => expect(readdirSync(folder).some((name) => statSync(path(name)).size > 2000)).toBe(true),
      20_000,
    )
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
