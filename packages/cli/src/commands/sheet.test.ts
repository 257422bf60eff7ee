import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { folderWith } from '../testing/program.ts';

const PARTY = `
party:
  - { name: Ada, gear: [plate, shield] }
  - { name: Old Bo, gear: [leather] }
script: [drop Ada shield]
`;

test('shows a scenario as it ends, or as it starts', () => {
  const { tallystone } = folderWith({ 'party.yaml': PARTY });
  expect(tallystone('sheet', 'party.yaml', 'ada').stdout).toContain('5 stones: unburdened, pace 120');
  expect(tallystone('sheet', 'party.yaml', '--start').stdout).toContain(
    'The party, by its worst: light load, pace 90',
  );
});

test('rates a log’s gear under other systems', () => {
  const { tallystone } = folderWith({ 'party.yaml': PARTY });
  tallystone('run', 'party.yaml', '--log', 'log.jsonl');
  const { system, characters } = tallystone(
    'sheet',
    'log.jsonl',
    'Old',
    'Bo',
    '--set',
    'load.system=pounds',
    '--compare',
    '--json',
  ).json();
  expect([system, Object.keys(characters)]).toEqual(['pounds', ['Old Bo']]);
  expect(characters['Old Bo']).toMatchObject({
    load: { carried: 15 },
    systems: { 'stow-and-load': { load: { carried: 2 } } },
  });
});

test('writes a leaf for each character', () => {
  const { tallystone, path } = folderWith({ 'party.yaml': PARTY });
  tallystone('sheet', 'party.yaml', '--html', 'sheets.html');
  expect(readFileSync(path('sheets.html'), 'utf8').match(/<h1>.*?<\/h1>/gu)).toEqual([
    '<h1>Ada</h1>',
    '<h1>Old Bo</h1>',
  ]);
});

test('names the nearest character', () => {
  const { status, stderr } = folderWith({ 'party.yaml': PARTY }).tallystone('sheet', 'party.yaml', 'Adda');
  expect([status, stderr]).toEqual([2, 'sheet: unknown character "Adda"; did you mean "Ada"?\n']);
});

test('shows the sheet at a failed expectation, and exits with 1', () => {
  const { tallystone } = folderWith({ 'party.yaml': 'party: [Ada]\nscript: [expect Ada.hp < 0]' });
  expect(tallystone('sheet', 'party.yaml')).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('Ada'),
    stderr: expect.stringContaining('party.yaml:2'),
  });
});
