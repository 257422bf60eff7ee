import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { folderWith } from '../testing/program.ts';

const TRIP = `
rules: { wandering: { chance: 0 } }
party: [{ name: Ada, gear: [longsword] }]
expedition:
  supplies: [2 torches, 2 rations]
  tactics: reckless
  dungeon: { rooms: { hall: { exits: [outside], treasure: [5000 gp] } } }
`;

test('gives a row and a point for each system', () => {
  const { tallystone, path } = folderWith({ 'trip.yaml': TRIP });
  const { systems } = tallystone(
    'loads',
    'trip.yaml',
    'none',
    'knave',
    '--runs',
    '2',
    '--json',
    '--html',
    'loads.html',
  ).json();
  const mean = ({ measures }, name) => measures.find(({ measure }) => measure === `expedition.${name}`).mean;
  expect(systems.map((row) => [row.system, mean(row, 'gold'), mean(row, 'choices.left')])).toEqual([
    ['none', 5000, 0],
    ['knave', 500, 1],
  ]);
  expect(readFileSync(path('loads.html'), 'utf8')).toContain('500 gp, 0.0 dead');
});

test('refuses an unknown system, and a scenario with no expedition', () => {
  const { tallystone } = folderWith({ 'trip.yaml': TRIP, 'party.yaml': 'party: [Ada]' });
  expect(tallystone('loads', 'trip.yaml', 'knaev').stderr).toContain('did you mean "knave"');
  expect(tallystone('loads', 'party.yaml').stderr).toContain('this has none');
});

test('a system prints as a file that can be changed and played', () => {
  const copy = folderWith({}).tallystone('rules', 'knave', '--yaml').stdout.replace('medium: 3', 'medium: 4');
  const party = 'rules: { extends: copy.yaml }\nparty: [{ name: Ada, gear: [chainmail] }]';
  const { tallystone } = folderWith({ 'copy.yaml': copy, 'party.yaml': party });
  expect(tallystone('sheet', 'party.yaml').stdout).toContain('4 slots: unburdened');
});

test('a sheet compares the systems that are named, and a character may follow --compare', () => {
  const { tallystone } = folderWith({ 'party.yaml': 'party: [Ada, Bo]' });
  const compared = (...words) =>
    tallystone('sheet', 'party.yaml', '--json', '--compare', ...words).json().characters;
  expect(Object.keys(compared('cairn,pounds').Ada.systems)).toEqual(['cairn', 'pounds']);
  expect(Object.keys(compared('Bo'))).toEqual(['Bo']);
});

test('a total is explained line by line', () => {
  const party =
    'rules: { load: { system: shadowdark } }\nparty: [{ name: Ada, gear: [plate, 4 rations, rope] }]';
  const { tallystone } = folderWith({ 'party.yaml': party });
  tallystone('run', 'party.yaml', '--log', 'log.jsonl');
  const { stdout } = tallystone('explain', 'log.jsonl', 'Ada.load.carried');
  expect(stdout).toContain('Armour, 3 slots: plate armour (3).');
  expect(stdout).toContain('Gear, 3 slots: 4 rations (2), rope (1).');
});
