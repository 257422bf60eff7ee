import { describe, expect, test } from 'vitest';
import { ada, load } from '../../testing/laden.ts';
import { saveBonus } from '../characters/abilities.ts';

const under = (system, gear, member = {}) => load(ada(system, { gear, ...member }));
const counts = (system, cases) =>
  test.each(cases)('%j counts %d', (gear, carried) => expect(under(system, gear).carried).toBe(carried));

test('none counts nothing, and leaves everyone their own speed', () => {
  const hoard = ['plate', '1,000,000 gp', 'statue'];
  expect(under('none', hoard)).toMatchObject({ carried: 0, step: 0, pace: 120, overloaded: false });
  expect(under('none', hoard, { race: 'dwarf' }).pace).toBe(80);
});

describe('bx-coins', () => {
  counts('bx-coins', [
    [['leather', 'shield', 'dagger'], 310],
    [['chainmail', 'short sword'], 430],
    [['plate', '+1 longsword', '7 gems', '3 sp'], 570],
    [['torch'], 80],
    [['backpack', '6 torches', 'rope', '7 rations'], 80],
    [['tapestry'], 300],
  ]);
  test.each([
    [400, 120],
    [401, 90],
    [600, 90],
    [601, 60],
    [800, 60],
    [801, 30],
    [1600, 30],
    [1601, 0],
  ])('%d coins give pace %d', (coins, pace) => expect(under('bx-coins', [`${coins} gp`]).pace).toBe(pace));
});

describe('ose-items', () => {
  test.each([
    [
      ['leather', 'shield', 'longsword'],
      [3, 0],
    ],
    [
      ['plate', 'greatsword', 'stowed longsword'],
      [4, 1],
    ],
    [
      ['backpack', '4 torches', '3 rations', '95 gp', '6 gems', '40 arrows', 'chalk'],
      [0, 5],
    ],
    [['backpack'], [0, 1]],
  ])('%j is %j equipped and packed', (gear, totals) =>
    expect(under('ose-items', gear).totals).toEqual(totals),
  );

  test.each([
    [3, 10, 120],
    [4, 10, 90],
    [3, 11, 90],
    [5, 12, 90],
    [6, 1, 60],
    [1, 13, 60],
    [7, 14, 60],
    [8, 1, 30],
    [4, 15, 30],
    [9, 16, 30],
    [10, 1, 0],
    [1, 17, 0],
  ])('%d equipped and %d packed give pace %d', (equipped, packed, pace) => {
    expect(under('ose-items', [`${equipped} daggers`, `${packed} ropes`]).pace).toBe(pace);
  });

  test('each count is in the status', () => {
    expect(ada('ose-items', { gear: ['plate', 'rope'] }).read('Ada.load.counts')).toEqual({
      equipped: 2,
      packed: 1,
    });
  });
});

describe('knave', () => {
  counts('knave', [
    [['chainmail', 'longsword', 'dagger', 'torch'], 7],
    [['plate', 'longbow', 'halberd'], 10],
    [['100 gp'], 1],
    [['100 gp', '1 sp'], 2],
  ]);
  test('has a slot for each point of Constitution, as it stands', () => {
    const table = ada('knave', { abilities: { con: 13 }, gear: ['13 torches'] });
    expect(load(table)).toMatchObject({ overloaded: false, pace: 120 });
    expect(load(table.do('damage Ada 1 con'))).toMatchObject({ overloaded: true, pace: 0 });
  });
});

describe('cairn', () => {
  counts('cairn', [
    [['chainmail', 'greatsword', 'torch', 'chalk', '99 gp'], 5],
    [['100 gp'], 1],
  ]);
  test.each([
    [9, false, false],
    [10, true, false],
    [11, true, true],
  ])('%d slots', (slots, noHitPoints, overloaded) => {
    expect(under('cairn', [`${slots} torches`])).toMatchObject({ noHitPoints, overloaded });
  });
  test('fatigue fills a slot, and exhaustion two', () => {
    const table = ada('cairn', { gear: ['8 torches'] });
    expect(load(table.do('sleep Ada 5h d20=1')).carried).toBe(9);
    expect(load(table.do('sleep Ada 2h d20=1'))).toMatchObject({ carried: 10, noHitPoints: true });
  });
});

describe('shadowdark', () => {
  counts('shadowdark', [
    [['leather', '20 arrows', '3 rations', '10 gems', '2 torches'], 6],
    [['chainmail', '21 arrows', '4 rations', '11 gems'], 8],
    [['plate', 'backpack', '100 gp'], 3],
    [['2 backpacks', '101 gp'], 2],
    [['201 gp'], 2],
  ]);
  test.each([
    [6, 10, false],
    [6, 11, true],
    [15, 15, false],
    [15, 16, true],
  ])('at Strength %d, %d slots overload: %s', (str, slots, overloaded) => {
    expect(under('shadowdark', [`${slots} torches`], { abilities: { str } }).overloaded).toBe(overloaded);
  });
});

describe('lotfp', () => {
  counts('lotfp', [
    ...[5, 6, 10, 11, 15, 16, 20, 21].map((items, index) => [[`${items} daggers`], Math.ceil(index / 2)]),
    [['leather', 'clothes', '4 daggers', '30 torches'], 0],
    [['4 daggers', '200 gp'], 1],
    [['chainmail', 'shield', '5 daggers'], 2],
    [['plate', 'greatsword'], 3],
  ]);
  test('a dwarf has five items free', () => {
    const points = (items) => under('lotfp', [`${items} daggers`], { race: 'dwarf' }).carried;
    expect([points(10), points(11)]).toEqual([0, 1]);
  });
  test.each([120, 90, 60, 30, 0].map((pace, index) => [index + 1, pace]))(
    '%d points give pace %d',
    (points, pace) => {
      expect(under('lotfp', [`${points} halberds`]).pace).toBe(pace);
    },
  );
});

describe('pf2-bulk', () => {
  counts('pf2-bulk', [
    [['leather', 'shield', 'longsword'], 3],
    [['chainmail', 'dagger', 'short sword', '6 torches', '10 arrows'], 2],
    [['plate', 'dagger', 'short sword', '6 torches', '20 arrows'], 5],
    [['1,999 gp'], 1],
    [['backpack', '2,000 gp'], 0],
    [['backpack', '3,000 gp'], 1],
    [['backpack', 'plate'], 4],
  ]);
  test.each([
    [7, 120, 0],
    [8, 80, -1],
    [12, 80, -1],
    [13, 0, -1],
  ])('at Strength 14, %d Bulk give pace %d', (bulk, pace, penalty) => {
    const laden = under('pf2-bulk', [`${bulk} longswords`], { abilities: { str: 14 } });
    expect(laden).toMatchObject({ pace, ac: penalty, dexRolls: penalty });
  });
});

test('an encumbered character under pf2-bulk has −1 on Reflex saves, and on no others', () => {
  const { campaign } = ada('pf2-bulk', { gear: ['6 longswords'] });
  expect(['reflex', 'fort'].map((save) => saveBonus(campaign, 0, save).total)).toEqual([-1, 0]);
});

describe('pounds-5e', () => {
  test.each([
    [2500, 120, false],
    [2501, 80, false],
    [5000, 80, false],
    [5001, 40, true],
    [7500, 40, true],
    [7501, 0, true],
  ])('at Strength 10, %d coins give pace %d', (coins, pace, disadvantage) => {
    expect(under('pounds-5e', [`${coins} gp`])).toMatchObject({ pace, disadvantage });
  });
  test('armour does not slow', () => expect(under('pounds-5e', ['plate']).pace).toBe(120));
});
