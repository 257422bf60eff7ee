import { expect, test } from 'vitest';
import { folderWith } from '../testing/program.ts';

const scenario = `
rules:
  wandering: { chance: 0 }
  monsters: { rat: { hp: 1, ac: 1, attack: -20, damage: 1, mindless: true } }
party: [{ name: Ada, hp: 99, gear: [longsword, backpack] }]
expedition:
  goal: tomb
  supplies: [6 torches, 4 rations]
  dungeon: { rooms: { hall: { exits: [outside, tomb], monsters: rat, treasure: [200 gp] }, tomb: {} } }
measure: [expedition.deaths]
`;
const printed = (...args) =>
  folderWith({ 'trip.yaml': scenario }).tallystone(...args, 'trip.yaml', '--runs', '20').stdout;

test('simulate says how far the runs got and why they turned back, unasked', () => {
  const report = printed('simulate');
  expect(report).toMatch(/The goal is met +100(?:\.0)?%/u);
  expect(report).toMatch(/Rooms seen, of 2 +2\b/u);
  expect(report).toContain('100% with the goal in hand');
});

test('a sweep shows the risks that each party ran', () => {
  const { exposure } = JSON.parse(printed('sweep', '--vary=expedition.tactics.mostFights=1,2', '--json'));
  expect(exposure.map(({ measures }) => measures.map(({ mean }) => mean))).toEqual([
    [0, 1, 1, 1, 0],
    [0, 1, 2, 1, 1],
  ]);
});
