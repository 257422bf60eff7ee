import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { folderWith } from '../testing/program.ts';

const FILES = {
  'night.yaml': `seed: night
party: [{ name: Ada, hp: 8 }]
script: [sleep Ada 6h]
variants:
  as printed: {}
  <b>hardy: { party.Ada.saves.fort: 4 }
  idle: { drugs.snakeweed.dc: 5 }
measure:
  tired: Ada.fatigue == fatigued
  ratio: Ada.hp / Ada.fatigue
`,
};

test('variants are one table, with a mark on what is real', () => {
  const { stdout } = folderWith(FILES).tallystone('sweep', 'night.yaml', '--exact');
  expect(stdout).toMatch(
    /as printed +65\.00% +8\n<b>hardy +45\.00% \(-20\.00\)\* +8 \(0\)\nidle +65\.00% \(0\.00\) /u,
  );
  expect(stdout).toContain('“idle” changed nothing');
  expect(stdout).toContain(
    '“ratio” counts 45.00% to 65.00% of all runs in each cell. The rest were left out by a division by zero.',
  );
});

test('cells have their names in JSON, CSV and the page, and the files can be written again', () => {
  const { tallystone, path } = folderWith(FILES);
  const sweep = (...more) =>
    tallystone(
      'sweep',
      'night.yaml',
      '--baseline',
      'idle',
      '--runs',
      '300',
      '--csv',
      'a.csv',
      '--html',
      'a.html',
      ...more,
    );
  expect(sweep('--by-day').status).toBe(0);
  expect(readFileSync(path('a.csv'), 'utf8')).toContain('as printed,tired,0,0,');
  const { cells } = sweep('--json').json();
  expect(cells.map(({ name, measures }) => [name, measures[0].difference?.real])).toEqual([
    ['as printed', false],
    ['<b>hardy', true],
    ['idle', undefined],
  ]);
  expect(readFileSync(path('a.csv'), 'utf8')).toMatch(/^\W?variant,measure,.*\nas printed,tired,/u);
  expect(readFileSync(path('a.html'), 'utf8')).toMatch(/<text[^>]*>&lt;b&gt;hardy</u);
});

test.each(['simulate', 'odds'])(
  '%s says that a division by zero left runs out, and follows a variant by day',
  (command) => {
    const { notes, measures } = folderWith(FILES)
      .tallystone(command, 'night.yaml', '--variant', '<b>hardy', '--by-day', '--json')
      .json();
    expect(notes[0]).toContain('left out by a division by zero');
    expect(measures[0].byDay.map(({ mean }) => mean)).toEqual([0, expect.closeTo(0.45, 1)]);
  },
);

test('long lists are labelled by what tells them apart', () => {
  const common = 'chainmail, longsword, backpack, 6 torches';
  const vary = `party.Ada.gear=[${common}],[${common}, 2 shadebane]`;
  const { stdout } = folderWith(FILES).tallystone(
    'sweep',
    'night.yaml',
    '--variant',
    'idle',
    '--vary',
    vary,
    '--exact',
  );
  expect(stdout).toMatch(/\nnothing more .*\nwith 2 shadebane /u);
});

test('variants crossed with a path have a chart by day for each value', () => {
  const { tallystone, path } = folderWith(FILES);
  tallystone(...'sweep night.yaml --vary sleep.dc=10..12 --exact --by-day --html a.html'.split(' '));
  const page = readFileSync(path('a.html'), 'utf8');
  for (const dc of [10, 11, 12]) expect(page).toContain(`tired: sleep.dc=${dc}`);
});
