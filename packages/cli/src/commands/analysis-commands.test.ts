import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith, ROOT } from '../testing/program.ts';

const NIGHT = 'seed: night\nparty: [Ada]\nscript: [sleep Ada 6h]\nmeasure: [Ada.fatigue == fatigued]\n';
const FILES = { 'night.yaml': NIGHT, 'table.yaml': `${NIGHT}dice: table\n` };
const run = (line) => folderWith(FILES).tallystone(...line.split(' '));

test('odds gives the fraction', () => {
  expect(run('odds night.yaml --json').json().measures).toMatchObject([
    { measure: 'Ada.fatigue == fatigued', mean: 0.65, fraction: '13/20' },
  ]);
});

test('an exact sweep on threads gives each cell, and says which path changed nothing', () => {
  const { cells, changedNothing } = run(
    'sweep night.yaml --vary party.Ada.saves.fort=0,2 --vary drugs.snakeweed.dc=5..6 --exact --workers 2 --json',
  ).json();
  expect(cells.map(({ set }) => Object.values(set).join())).toEqual(['0,5', '0,6', '2,5', '2,6']);
  expect(cells[3].measures[0]).toMatchObject({
    mean: 0.55,
    difference: { mean: -0.1, low: -0.1, high: -0.1 },
  });
  expect(changedNothing).toEqual(['drugs.snakeweed.dc']);
});

test('influence ranks the hours of rest above the DC', () => {
  const { influences } = run('sweep night.yaml --influence --exact --json').json();
  const effects = influences.map(({ path, measures }) => [path, measures[0].difference.fraction]);
  expect(effects[0]).toEqual(['sleep.needs.sleep.dcPerHour', '-3/10']);
  expect(effects).toContainEqual(['sleep.dc', '1/20']);
});

test('tune gives the nearest value, and says when the target is out of reach', () => {
  expect(run('tune night.yaml --vary sleep.dc=1..30 --target 25% --exact --json').json()).toMatchObject({
    value: 12,
    mean: 0.25,
    reachable: true,
  });
  expect(run('tune night.yaml --vary sleep.dc=20..22 --target 0.25 --runs 500').stdout).toContain(
    '25% is out of reach',
  );
});

test('check saves a story that run plays, and never overwrites one', () => {
  const { tallystone, path } = folderWith({ ...FILES, 'counter-example.yaml': 'mine' });
  const checked = tallystone('check', 'night.yaml', '--always', 'Ada.fatigue != exhausted', '--json');
  expect([checked.status, checked.json().ok]).toEqual([1, false]);
  expect(readFileSync(path('counter-example.yaml'), 'utf8')).toBe('mine');
  expect(tallystone('run', checked.json().counterExample.file).stderr).toContain('Ada.fatigue is exhausted');
});

test('odds of an expedition points to simulate', () => {
  const { status, stderr } = folderWith().tallystone('odds', join(ROOT, 'examples/redoubt.yaml'));
  expect([status, stderr]).toEqual([2, expect.stringContaining('tallystone simulate')]);
});

test.each([
  ['simulate table.yaml', 'table.yaml:5: with "dice: table"'],
  ['simulate night.yaml --runs 0', 'whole number'],
  ['simulate night.yaml --html nowhere/a.html', 'cannot be written'],
  ['sweep night.yaml', 'say what to vary'],
  ['sweep night.yaml --vary sleep.dcc=1..3', 'did you mean "dc"'],
  ['tune night.yaml --vary sleep.dc=1..3 --target 25', 'did you mean 25%'],
  ['check night.yaml --always Ada.alve', 'did you mean "alive"'],
  ['rules shadbane --profile', 'did you mean "shadebane"'],
])('%s is refused', (line, message) => {
  expect(run(line)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(message) });
});
