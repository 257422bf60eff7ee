import { describe, expect, test } from 'vitest';
import { ada, load, skipReason, stones } from '../../testing/laden.ts';
import { given } from '../../testing/test-table.ts';
import { loadAccount } from './account.ts';
import { systemOf } from './systems.ts';

const carried = (system, gear, rulings = {}) => load(ada(system, { gear }, rulings)).carried;

function ruleOf(system, member) {
  const { campaign } = ada(system, member);
  return loadAccount(campaign, 0, systemOf(campaign.rules))
    .reckoning.steps.map(({ limit }) => limit)
    .toReversed();
}

describe('stone-odd', () => {
  test.each([
    [5, 0, 120],
    [6, 1, 90],
    [7, 1, 90],
    [8, 2, 60],
    [10, 2, 60],
    [11, 3, 30],
    [20, 3, 30],
  ])('%d stones are step %d, at pace %d, for a halfling too', (weight, step, pace) => {
    for (const race of ['human', 'halfling'])
      expect(load(ada('stone-odd', { race, gear: [stones(weight)] }))).toMatchObject({
        step,
        pace,
        overloaded: false,
      });
  });

  test('weight never blocks a pick-up, and past 20 stones nothing moves', () => {
    const table = ada('stone-odd', { gear: [stones(20)] }).do('pickup Ada shield');
    expect(load(table)).toMatchObject({ carried: 21, overloaded: true, pace: 0, canRun: false });
  });

  test.each([
    [['plate'], 5],
    [['chainmail'], 3],
    [['leather'], 1],
    [['shield'], 1],
    [['longsword'], 1],
    [['4 longswords'], 4],
    [['4 stowed longswords'], 1],
    [['5 stowed longswords'], 1],
    [['6 stowed longswords'], 2],
    [['20 daggers', '20 arrows', '20 scrolls', '20 potions', 'rope'], 1],
    [['21 daggers', '20 arrows', '20 scrolls', '20 potions', 'rope'], 2],
    [['150 gp'], 1],
    [['100 gp', '40 sp', '10 gems'], 1],
    [['100 gp', '41 sp', '10 gems'], 2],
    [['human-body'], 12],
    [['halfling-body'], 2],
    [['cloak', 'helmet', 'ring'], 0],
    [[{ name: 'anvil', lb: 11 }], 1],
    [[{ name: 'anvil', lb: 37 }], 2],
    [[{ name: 'anvil', lb: 38 }], 3],
  ])('%j weighs %d', (gear, weight) => {
    expect(carried('stone-odd', gear)).toBe(weight);
  });

  test('an empty container is a bundle, and one in use weighs nothing', () => {
    const exact = { partialStones: 'exact' };
    expect(carried('stone-odd', ['backpack'], exact)).toBe(0.2);
    expect(carried('stone-odd', ['backpack', '150 gp'], exact)).toBe(1);
    expect(carried('stone-odd', ['2 small sacks', '150 gp'], exact)).toBe(1.2);
  });

  test.each([
    ['light-horse', 15, 240],
    ['light-horse', 16, 180],
    ['medium-horse', 15, 180],
    ['medium-horse', 30, 90],
    ['heavy-horse', 15, 120],
    ['draft-horse', 21, 90],
    ['mule', 60, 30],
    ['mule', 61, 0],
  ])('a %s under %d stones has pace %d', (race, weight, pace) => {
    expect(load(ada('stone-odd', { race, gear: [stones(weight)] })).pace).toBe(pace);
  });

  test('a mount carries the rider and the load, and follows each change to it', () => {
    const table = given({
      party: [
        { name: 'Ada', gear: ['chainmail', 'shield'] },
        { name: 'Star', race: 'light-horse' },
      ],
    });
    table.do('mount Ada Star');
    expect(load(table, 1)).toMatchObject({ carried: 16, pace: 180 });
    table.do('drop Ada shield');
    expect([load(table, 1).carried, load(table).pace]).toEqual([15, 240]);
    table.do('dismount Ada');
    expect([load(table, 1).carried, load(table).pace]).toEqual([0, 120]);
  });
});

describe('stone-3e', () => {
  test.each([
    [10, [10, 5, 3]],
    [8, [6, 3, 2]],
    [18, [26, 13, 7]],
    [11, [12, 6, 4]],
    [3, [2, 1, 0.5]],
    [38, [66, 33, 17]],
  ])('Strength %d has the rule %j', (str, rule) => {
    expect(ruleOf('stone-3e', { abilities: { str } })).toEqual(rule);
  });

  test.each([
    [{ size: 'large' }, [20, 10, 6]],
    [{ size: 'huge' }, [40, 20, 12]],
    [{ size: 'small' }, [5, 2.5, 1.5]],
    [{ size: 'fine' }, [1, 0.5, 0.25]],
    [{ quadruped: true }, [15, 7.5, 4.5]],
    [{ race: 'mule', abilities: { str: 10 } }, [30, 15, 9]],
  ])('%j has the rule %j', (build, rule) => {
    expect(ruleOf('stone-3e', build)).toEqual(rule);
  });

  test.each([
    [2.5, 0, false],
    [3, 1, false],
    [4.5, 1, false],
    [5, 2, false],
    [10, 2, false],
    [10.5, 2, true],
  ])('%d stones at Strength 10 are step %d', (weight, step, overloaded) => {
    expect(load(ada('stone-3e', { gear: [stones(weight)] }))).toMatchObject({ step, overloaded });
  });

  test('armour scales with size, to no less than half a stone', () => {
    const weight = (size, armour) => load(ada('stone-3e', { size, gear: [armour] })).carried;
    expect([weight('small', 'plate'), weight('large', 'chainmail'), weight('tiny', 'leather')]).toEqual([
      2.5, 6, 0.5,
    ]);
  });

  test('of armour and load the worse counts, and they never slow twice', () => {
    const strong = { abilities: { str: 18 } };
    expect(load(ada('stone-3e', { ...strong, gear: ['chainmail'] }))).toMatchObject({
      step: 0,
      pace: 80,
      maxDex: 2,
      checkPenalty: -5,
      run: 4,
    });
    expect(load(ada('stone-3e', { ...strong, gear: ['chainmail', stones(10)] }))).toMatchObject({
      step: 2,
      pace: 80,
      maxDex: 1,
      checkPenalty: -6,
      run: 3,
    });
    expect(load(ada('stone-3e', { ...strong, gear: ['stowed chainmail'] }))).toMatchObject({
      carried: 3,
      pace: 120,
    });
  });

  test('nothing slows a dwarf', () => {
    expect(load(ada('stone-3e', { race: 'dwarf', gear: ['plate', 'shield'] }))).toMatchObject({
      step: 2,
      pace: 80,
    });
  });

  test('Strength damage moves the limits and the penalties together, with no change to the gear', () => {
    const table = ada('stone-3e', { gear: [stones(2)] });
    expect(load(table)).toMatchObject({ step: 0, pace: 120, checkPenalty: 0 });
    expect(load(table.do('damage Ada 2 str'))).toMatchObject({ step: 1, pace: 80, checkPenalty: -3 });
    expect(load(table.do('heal Ada 2 str'))).toMatchObject({ step: 0, pace: 120, checkPenalty: 0 });
  });

  test('fatigue lowers the limits and leaves Constitution alone, and exhaustion halves the pace', () => {
    const table = ada('stone-3e', { gear: [stones(2)] }).do('sleep Ada 5h d20=1');
    expect(load(table)).toMatchObject({ step: 1, pace: 80, canRun: false });
    expect(table.read('Ada.abilities.con')).toBe(10);
    expect(load(table.do('sleep Ada 2h d20=1'))).toMatchObject({ step: 2, pace: 40 });
  });
});

describe('stone-5e', () => {
  test.each([
    [3, 0, 120],
    [3.5, 1, 80],
    [6, 1, 80],
    [6.5, 2, 40],
    [10, 2, 40],
    [10.5, 2, 0],
  ])('%d stones at Strength 10 are step %d, at pace %d', (weight, step, pace) => {
    expect(load(ada('stone-5e', { gear: [stones(weight)] }))).toMatchObject({
      step,
      pace,
      disadvantage: step === 2,
    });
  });

  test('has its own weights, and armour itself does not slow', () => {
    const table = ada('stone-5e', {
      abilities: { str: 18 },
      gear: ['plate', 'shield', 'longsword', '750 gp'],
    });
    expect(load(table)).toMatchObject({ carried: 6, step: 0, pace: 120 });
  });

  test.each([
    [{ size: 'small' }, 10],
    [{ size: 'tiny' }, 5],
    [{ size: 'large' }, 20],
    [{ race: 'mule' }, 16 * 2 * 2],
  ])('%j carries %d at most', (build, most) => {
    expect(ruleOf('stone-5e', build)[0]).toBe(most);
  });
});

describe('rulings', () => {
  test.each([
    ['round-up', 4],
    ['round-down', 2],
    ['exact', 2.7],
  ])('partialStones %s', (partialStones, weight) => {
    expect(carried('stone-odd', ['6 stowed longswords', '225 gp'], { partialStones })).toBe(weight);
  });

  test('looseChange makes a bundle of twenty coins, and not of twenty-one', () => {
    expect(carried('stone-odd', ['torch', '15 gp', '5 sp'])).toBe(2);
    expect(carried('stone-odd', ['torch', '15 gp', '5 sp'], { looseChange: true })).toBe(1);
    expect(carried('stone-odd', ['torch', '15 gp', '6 sp'], { looseChange: true })).toBe(2);
  });

  test('containers can be ignored', () => {
    expect(skipReason(ada('stone-odd').do('pickup Ada torch'))).toBe('no-room');
    expect(load(ada('stone-odd', {}, { containers: 'ignored' }).do('pickup Ada 300 gp')).carried).toBe(2);
  });
});

describe('a designer’s own system', () => {
  const party = [{ name: 'Ada', gear: ['chainmail', '300 gp'] }];
  const under = (dalik) => given({ party, rules: { load: { system: 'dalik', dalik } } });

  test('can be like another', () => {
    const table = under({
      like: 'stone-odd',
      coinsPerUnit: 100,
      armour: { medium: 2 },
      steps: { unburdened: { limit: 4 } },
    });
    expect(load(table)).toMatchObject({ system: 'dalik', carried: 5, step: 1, pace: 90 });
  });

  test('can be written from nothing', () => {
    const steps = { fresh: { limit: 4, perStrength: 1 }, weary: { limit: 9, speedLoss: 5, attack: -1 } };
    const table = under({
      steps,
      armour: { light: 1, medium: 2, heavy: 3 },
      shield: 1,
      weapon: 1,
      coinsPerUnit: 100,
      poundsPerUnit: 12,
    });
    expect(load(table)).toMatchObject({ carried: 5, step: 1, pace: 100, attack: -1 });
  });

  test.each([
    [{ system: 'stone-od' }, 'did you mean "stone-odd"'],
    [{ sytem: 'pounds' }, 'did you mean "system"'],
    [{ 'stone-od': { coinsPerUnit: 100 } }, 'did you mean "stone-odd"'],
    [{ 'stone-odd': { containers: { bakpack: 4 } } }, 'did you mean "backpack"'],
    [{ jdims: { normalRules: 'jdims' } }, 'unknown load system "jdims"'],
    [{ a: { like: 'b' }, b: { like: 'a' } }, 'circle'],
  ])('%j is refused', (rules, message) => {
    expect(() => given({ rules: { load: rules } })).toThrow(message);
  });

  test('takes over at a change of rule', () => {
    const table = given({ party });
    expect([load(table).carried, load(table.do('rule load.system=pounds')).carried]).toEqual([5, 46]);
  });
});
