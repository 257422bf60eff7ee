import { mkdirSync, readFileSync, rmSync } from 'node:fs';
import { expect, test } from 'vitest';
import { folderWith } from '../testing/program.ts';

function campaign() {
  const folder = folderWith({
    'party.yaml':
      'seed: 1\nrules: { wandering: { chance: 0 in 6 } }\nparty: [{ name: Ada, hp: 30, gear: [backpack, 6 torches, 5 rations] }]\nscript: [damage Ada 3]',
    'pit.yaml': 'rooms: { pit: { exits: [outside], treasure: [40 gp] } }',
  });
  folder.tallystone('run', 'party.yaml', '--log', 'log');
  return folder;
}

test('a log stands in for a scenario, and is left as it was', () => {
  const { tallystone, path } = campaign();
  const before = readFileSync(path('log'), 'utf8');
  // DC 20 less 6 hours is 14, which 13 faces of 20 miss.
  const night = ['--do', 'sleep Ada 6h', '--measure', 'Ada.fatigue == fatigued'];
  expect(tallystone('odds', 'log', ...night).stdout).toMatch(/65(?:\.0+)?%/u);
  expect(tallystone('run', 'log', '--dungeon', 'pit.yaml', '--json').json().expedition.gold).toBe(40);
  expect(tallystone('simulate', 'log').stderr).toMatch(/say what to try/u);
  expect(tallystone('simulate', 'log', '--do', 'slep Ada').stderr).toMatch(
    /--do "slep Ada": unknown action/u,
  );
  expect(readFileSync(path('log'), 'utf8')).toBe(before);
});

test('a forecast’s own log verifies, and a story that check finds plays from the same log', () => {
  const { tallystone, path } = campaign();
  tallystone('run', 'log', '--do', 'sleep Ada 6h', '--log', 'next');
  expect(tallystone('verify', 'next').status).toBe(0);
  mkdirSync(path('out'));
  tallystone('check', 'log', '--always', 'Ada.hp == 27', '--runs', '30', '--out', 'out/story.yaml');
  expect(tallystone('run', 'out/story.yaml').status).toBe(1);
});

test('a running campaign can be given a dungeon, and then needs its file no more', () => {
  const { tallystone, path } = campaign();
  expect(tallystone('do', 'log', 'dungeon pit.yaml').status).toBe(0);
  rmSync(path('pit.yaml'));
  expect(tallystone('run', 'log', '--json').json().expedition.gold).toBe(40);
  tallystone('do', 'log', 'depart');
  expect(tallystone('do', 'log', 'go pit').stdout).toContain('40 gp');
  expect(tallystone('verify', 'log').status).toBe(0);
  expect(tallystone('whatif', 'log', '--at', '1', '--drop', '--json').json().impossible).toEqual([]);
});
