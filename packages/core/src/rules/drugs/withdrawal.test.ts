import { describe, expect, test } from 'vitest';
import { given } from '../../testing/test-table.ts';

/** Ada starts addicted. She needs no sleep, so that nothing heals and the only saves are the drug's. */
function addict(drug, rulings = {}, changes = {}) {
  return given({
    party: [{ name: 'Ada', hp: 30, addictedTo: [drug] }],
    rules: { rulings: { missedNight: 'ignored', ...rulings }, drugs: { [drug]: changes } },
  });
}

const PASS = 'wait 1d d20=20';
const FAIL = 'wait 1d d20=1';
const RELAPSE = ['dose Ada snakeweed willing d3=1', 'wait 1h'];
const passes = (count) => Array(count).fill(PASS);

describe('withdrawal', () => {
  test('is under way for one who starts addicted, and brings a save every 24 hours', () => {
    const table = addict('shadebane');
    expect(table.read('Ada.drugs.shadebane')).toMatchObject({
      addicted: true,
      withdrawal: true,
      timesAddicted: 1,
    });
    expect(table.do('wait 23h59m').saves).toEqual([]);
    expect(table.do('wait 24h1m d20=12,12').saves).toMatchObject([{ dc: 12 }, { dc: 12 }]);
  });

  test.each([
    ['abyss-dust', 'd20=12 d4=3', { fatigue: 'fatigued', abilities: { str: 10 - 2 - 2, wis: 7 } }],
    ['barbarians-blood', 'd20=14', { hp: 29, abilities: { str: 8, con: 8 } }],
    ['shadebane', 'd20=11 d6=2,5', { hp: 27, abilities: { wis: 8, con: 5 } }],
  ])('from %s, on %s, leaves %j', (drug, faces, status) => {
    expect(addict(drug).do(`wait 1d ${faces}`).read('Ada')).toMatchObject(status);
  });

  test('ends when a dose takes hold, and starts afresh when the last buzz ends', () => {
    const inWithdrawal = (table) => table.read('Ada.drugs.shadebane.withdrawal');
    const table = addict('shadebane');
    expect(inWithdrawal(table.do('dose Ada shadebane d20=20', 'wait 20h d20=20'))).toBe(true);
    expect(inWithdrawal(table.do('dose Ada shadebane willing', 'wait 30m'))).toBe(false);
    expect(inWithdrawal(table.do('dose Ada shadebane willing', 'wait 59m'))).toBe(false);
    expect(inWithdrawal(table.do('wait 1m'))).toBe(true);
    expect(table.do('wait 23h59m').saves).toEqual([]);
    expect(table.do('wait 1m d20=20').saves).toHaveLength(1);
  });

  test('brings a fatigue that sleep does not lift, but the next save or a dose does; damage stays', () => {
    const sick = () => addict('abyss-dust').do(`${FAIL} d4=3`);
    expect(sick().do('sleep Ada 8h').read('Ada.fatigue')).toBe('fatigued');
    expect(sick().do(PASS).read('Ada')).toMatchObject({ fatigue: 'none', abilities: { str: 8 } });
    expect(sick().do('dose Ada abyss-dust willing d4=1,1,1').read('Ada.fatigue')).toBe('none');
    expect(sick().do(`${FAIL} d4=1`).read('Ada.fatigue')).toBe('fatigued');
  });

  test.each([
    [true, 'exhausted'],
    [false, 'fatigued'],
  ])('and a bad night, in either order, under fatigueStacks: %s leave %s', (fatigueStacks, fatigue) => {
    const both = [`${FAIL} d4=1`, 'sleep Ada 6h d20=1'];
    for (const lines of [both, both.toReversed()]) {
      const table = addict('abyss-dust', { fatigueStacks }).do(...lines);
      expect(table.read('Ada.fatigue')).toBe(fatigue);
      expect(table.do('rest Ada 1h').read('Ada.fatigue')).toBe('fatigued');
    }
  });

  test('from snakeweed adds 1d4 interruptions to the next night begun, and only that one', () => {
    const table = addict('snakeweed').do(FAIL);
    expect(table.do('sleep Ada 8h d4=3 d20=20').saves).toMatchObject([{ dc: 20 - 5 }]);
    expect(table.do('sleep Ada 8h').saves).toEqual([]);
  });

  test('kills at Constitution 0, and then stops', () => {
    const table = addict('shadebane').do(`${FAIL} d6=1,6`, `${FAIL} d6=1,6`);
    expect(table.read('Ada')).toMatchObject({ alive: false, abilities: { con: 0 } });
    expect(table.do('wait 9d').saves).toEqual([]);
  });

  test('under firstWithdrawalDay: automatic allows no save on the first day only', () => {
    const table = addict('barbarians-blood', { firstWithdrawalDay: 'automatic' }).do('wait 1d');
    expect(table.read('Ada.abilities.str')).toBe(8);
    expect(table.do(PASS).read('Ada.abilities.str')).toBe(8);
  });
});

describe('recovery', () => {
  test.each([
    [{}, passes(4), true],
    [{}, passes(5), false],
    [{ recovery: 'total' }, [...passes(4), FAIL, PASS], false],
    [{ recovery: 'in-a-row' }, [...passes(4), FAIL, ...passes(4)], true],
    [{ recovery: 'in-a-row' }, [...passes(4), FAIL, ...passes(5)], false],
    [{ relapseResets: false }, [...passes(4), ...RELAPSE, PASS], false],
    [{ relapseResets: true }, [...passes(4), ...RELAPSE, ...passes(4)], true],
    [{ relapseResets: true }, [...passes(4), ...RELAPSE, ...passes(5)], false],
  ])('case %#, under %j', (rulings, lines, addicted) => {
    expect(
      addict('snakeweed', rulings)
        .do(...lines)
        .read('Ada.drugs.snakeweed'),
    ).toMatchObject({
      addicted,
      withdrawal: addicted,
      recovering: !addicted,
    });
  });

  test('leaves -4 against that drug alone, and a new addiction counts from 0', () => {
    const table = addict('snakeweed', {}, { addictionThreshold: 1 }).do(...passes(5));
    expect(table.do('dose Ada barbarians-blood willing', 'wait 1h d4=1,1 d20=8').saves).toMatchObject([
      { bonus: 0 },
    ]);
    expect(table.do(RELAPSE[0], 'wait 1h d20=8').saves).toMatchObject([{ bonus: -4, dc: 5, success: false }]);
    expect(table.do(...passes(4)).read('Ada.drugs.snakeweed')).toMatchObject({
      addicted: true,
      timesAddicted: 2,
    });
    expect(table.do(PASS).read('Ada.drugs.snakeweed.addicted')).toBe(false);
  });
});

describe('compulsion', () => {
  test('moves only an addict', () => {
    expect(given().do('offer Ada shadebane').events).toEqual([
      { type: 'offered', who: 0, drug: 'shadebane', addicted: false },
    ]);
  });

  test('is a Will save at -10 in withdrawal, and the compelled still save against the dose', () => {
    expect(addict('abyss-dust').do('offer Ada abyss-dust d20=19,13').saves).toMatchObject([
      { rule: 'drugs.compulsion', dc: 10, bonus: -10, success: false },
      { rule: 'drugs.initial', dc: 13, success: true },
    ]);
  });

  test('has +2 for each running buzz, beside what the drug does to Will', () => {
    const table = addict('snakeweed').do(RELAPSE[0], RELAPSE[0], 'offer Ada snakeweed d20=2');
    expect(table.saves).toMatchObject([{ bonus: 2 + 2 + 1, success: true }]);
  });
});
