import { expect, test } from 'vitest';
import { ada, load } from '../../testing/laden.ts';
import { given } from '../../testing/test-table.ts';
import { partyLoad } from './rating.ts';

const SYSTEM = 'stow-and-load';
const lump = (weight) => ({ name: `lump of ${weight}`, lb: 1, load: weight });

test.each([
  ['dagger', 1],
  ['blackjack', 1],
  ['sword', 2],
  ['bow', 2],
  ['polearm', 3],
  ['claymore', 3],
  ['longsword', 3],
  ['greatsword', 5],
  ['3 throwing daggers', 1],
  ['3 bolas', 1],
  ['3 darts', 1],
  ['3 chakrams', 1],
  ['3 javelins', 2],
  ['4 javelins', 4],
  ['3 large acid flasks', 2],
  ['20 sling bullets', 1],
  ['20 arrows', 2],
  ['21 arrows', 4],
  ['20 bolts', 3],
  ['20 musket shots', 3],
  ['trowel', 1],
  ['chisel', 1],
  ['shovel', 2],
  ['prybar', 2],
  ['pickaxe', 3],
  ['sledgehammer', 3],
  ['100 cp', 1],
  ['101 gp', 2],
  ['40 gems', 0],
  ['small chest', 2],
  ['medium chest', 3],
  ['3 rations', 1],
  ['4 torches', 2],
  ['3 door wedges', 1],
  ['3 potions', 1],
  ['halfling body', 3],
  ['human body', 6],
  ['leather', 2],
  ['chainmail', 4],
  ['plate', 6],
  ['shield', 2],
  ['backpack', 0],
  ['cloak', 0],
  ['chalk', 0],
  ['rope', 2],
  ['waterskin', 1],
])('%s is %d load', (item, weight) => {
  expect(load(ada(SYSTEM, { gear: [item] })).carried).toBe(weight);
});

test('coins of every kind share a bag', () => {
  expect(load(ada(SYSTEM, { gear: ['60 gp', '40 sp'] })).carried).toBe(1);
});

test.each([
  [10, { step: 0, pace: 120, stealth: 1, encounterRange: -1, losesFirstRound: false }],
  [11, { step: 1, pace: 90, stealth: 0, encounterRange: 0 }],
  [30, { step: 2, pace: 60, stealth: -1, encounterRange: 1, losesFirstRound: false }],
  [40, { step: 3, pace: 30, stealth: -2, encounterRange: 2, losesFirstRound: true, overloaded: false }],
  [41, { pace: 0, overloaded: true }],
])('%d load at Strength 14', (weight, effects) => {
  expect(load(ada(SYSTEM, { abilities: { str: 14 }, gear: [lump(weight)] }))).toMatchObject(effects);
});

test('the party takes its worst member’s step, among those present', () => {
  const table = given({
    rules: { load: { system: SYSTEM } },
    party: [{ name: 'Ada' }, { name: 'Bo', gear: [lump(17)] }],
  });
  expect(partyLoad(table.campaign)).toMatchObject({ step: 2, pace: 60, stealth: -1, encounterRange: 1 });
  expect(partyLoad(table.do('damage Bo 50').campaign)).toMatchObject({ step: 0, pace: 120, stealth: 1 });
});

const archer = {
  abilities: { dex: 14 },
  hp: 20,
  gear: ['leather', 'backpack', 'shortbow', 'dagger', '20 arrows', 'caltrops', 'potion'],
};

test('the rogue has her bow, dagger, arrows and caltrops at hand, and must dig for the potion', () => {
  const table = ada(SYSTEM, archer);
  expect(table.read('Ada.load.atHand')).toEqual(['shortbow', 'dagger', 'arrow', 'caltrops']);
  const start = table.campaign.state.now;
  table.do('damage Ada 10', 'use Ada potion d4=4 d8=5');
  expect([table.campaign.state.now - start, table.read('Ada.hp')]).toEqual([18, 16]);
  expect(table.story).toContain('Ada digs out the potion in 3 rounds (1d4-1: 4*).');
});

test('what is moved to the head of the list needs no digging, and pushes something else out', () => {
  const table = ada(SYSTEM, archer).do('reorder Ada potion');
  expect(table.read('Ada.load.atHand')).toEqual(['potion', 'shortbow', 'dagger', 'arrow']);
  expect(table.do('use Ada potion').events.map(({ type }) => type)).toEqual(['item-used', 'used-up']);
});

test('stowCounts can count stacks in place of load', () => {
  expect(ada(SYSTEM, archer, { stowCounts: 'items' }).read('Ada.load.atHand')).toHaveLength(5);
});

test('stowModifiers can be those of B/X', () => {
  const member = { abilities: { str: 12 }, gear: [lump(9)] };
  expect([load(ada(SYSTEM, member)).step, load(ada(SYSTEM, member, { stowModifiers: 'bx' })).step]).toEqual([
    0, 1,
  ]);
});
