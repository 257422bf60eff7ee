import { describe, expect, test } from 'vitest';
import { given } from '../../testing/test-table.ts';

const ada = (sheet = {}, rules = {}) => given({ party: [{ name: 'Ada', hp: 20, ...sheet }], rules });
/** Gives shadebane, which lasts an hour, another first effect. */
const drugThatGives = (...initial) => ({ drugs: { shadebane: { initial } } });
const DOSE = 'dose Ada shadebane willing';

describe('a save', () => {
  test.each([
    [{ abilities: { con: 9 } }, -1],
    [{ abilities: { con: 15 }, saves: { fort: 3 } }, 5],
    [{ class: 'fighter', level: 5 }, 4],
    [{ class: 'wizard', level: 5 }, 1],
    [{ class: 'fighter', level: 5, saves: { fort: 0 } }, 0],
  ])('of %j is at %i', (sheet, bonus) => {
    expect(ada(sheet).do('sleep Ada 6h d20=9').saves).toMatchObject([{ bonus }]);
  });

  test('fails on a natural 1 and succeeds on a natural 20', () => {
    expect(ada({ saves: { fort: 30 } }).do('sleep Ada 6h d20=1').saves).toMatchObject([{ success: false }]);
    expect(ada({ saves: { fort: -30 } }).do('sleep Ada 6h d20=20').saves).toMatchObject([{ success: true }]);
  });
});

describe('hit points', () => {
  test('bring death at -10 and not before', () => {
    const table = ada().do('damage Ada 29');
    expect(table.read('Ada')).toMatchObject({ alive: true, hp: -9 });
    expect(table.do('damage Ada 1').events).toEqual([
      { type: 'wounded', who: 0, amount: 1 },
      { type: 'died', who: 0, cause: 'injury' },
    ]);
  });

  test('heal no higher than the maximum', () => {
    const table = ada().do('damage Ada 25');
    expect(table.read('Ada.hp')).toBe(-5);
    expect(table.do('heal Ada 99').read('Ada.hp')).toBe(20);
  });

  test('move by 1 a level with the Constitution modifier, and their maximum stays at 1 a level', () => {
    expect(ada({ level: 4 }).do('damage Ada 3 con').read('Ada.hp')).toBe(20 - 2 * 4);
    expect(ada({ level: 4 }).do('damage Ada 9 con').read('Ada.hp')).toBe(4);
    expect(ada({ level: 4 }).do('damage Ada 3 con', 'heal Ada 9 con').read('Ada.hp')).toBe(20);
  });

  test('that are temporary go first, and cannot be healed', () => {
    const table = ada({}, drugThatGives('5 temporary hp')).do(DOSE);
    expect(table.do('damage Ada 3', 'heal Ada 3').read('Ada')).toMatchObject({ hp: 20, tempHp: 2 });
    expect(table.do('damage Ada 6').read('Ada')).toMatchObject({ hp: 16, tempHp: 0 });
  });

  test.each([
    [false, 17],
    [true, 20],
  ])('from two doses, under doseEffectsStack: %s, leave %i after 9 damage', (doseEffectsStack, hp) => {
    const table = ada({}, { ...drugThatGives('1d6 temporary hp'), rulings: { doseEffectsStack } });
    table.do(`${DOSE} d6=6`, `${DOSE} d6=3`, 'damage Ada 6', 'damage Ada 3');
    expect(table.read('Ada')).toMatchObject({ hp, tempHp: 0 });
  });
});

describe('ability scores', () => {
  test('stop at 1 under a penalty, which ends with its cause', () => {
    const table = ada({}, drugThatGives('-20 con')).do(DOSE);
    expect(table.read('Ada')).toMatchObject({ alive: true, abilities: { con: 1 } });
    expect(table.do('wait 1h').read('Ada.abilities.con')).toBe(10);
  });

  test('stop at 0 under damage, and heal from there', () => {
    expect(ada().do('damage Ada 15 str', 'sleep Ada 8h').read('Ada.abilities.str')).toBe(1);
  });

  test('at 0 leave a character helpless, who can still be dosed and teleported', () => {
    const table = ada().do('damage Ada 10 wis', DOSE, 'teleport Ada zone=2');
    expect(table.read('Ada')).toMatchObject({
      alive: true,
      jetLag: 2,
      drugs: { shadebane: { buzzed: true } },
    });
    expect(table.do('cast Ada circadian-effector Ada').events).toMatchObject([
      { refusal: { reason: 'helpless' } },
    ]);
  });

  test.each(['damage Ada 10 con', 'damage Ada 31'])(
    'a drug’s Constitution puts off death by "%s" until it ends',
    (line) => {
      const table = ada({}, { ...drugThatGives('+4 con'), combat: { bleeding: 0 } }).do(
        DOSE,
        line,
        'wait 59m',
      );
      expect(table.read('Ada.alive')).toBe(true);
      expect(table.do('wait 1m').read('Ada.alive')).toBe(false);
    },
  );
});

test('the dead are frozen, and "party" passes over them', () => {
  const table = given({ party: [{ name: 'Ada' }, { name: 'Bram' }] }).do(DOSE, 'damage Ada 10 con');
  const asSheDied = table.read('Ada');

  table.do('teleport party zone=1', 'heal party 5', 'sleep party 8h d20=20');

  expect(table.read('Ada')).toEqual(asSheDied);
  expect(table.read('Bram.jetLag')).toBe(1);
  expect(table.do(DOSE).events).toEqual([
    { type: 'skipped', refusal: { reason: 'dead', who: 0, about: '' } },
  ]);
});
