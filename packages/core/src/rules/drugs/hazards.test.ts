import { expect, test } from 'vitest';
import { given } from '../../testing/test-table.ts';

const HABIT = {
  addictionDc: 0,
  addictionThreshold: 99,
  withdrawalDc: 30,
  recoveryThreshold: 2,
  compulsionDc: 0,
};
const on = (leaf, member = {}, rulings = {}) =>
  given({
    party: [{ name: 'Ada', hp: 20, ...member }],
    rules: {
      rulings: { missedNight: 'ignored', ...rulings },
      drugs: { leaf: { dc: 'none', buzz: '1h', ...leaf } },
    },
  });

test('an overdose comes on a dose during the buzz, or within its own time', () => {
  const hpAfter = (within, wait) =>
    on({ overdose: '3 damage', overdoseWithin: within })
      .do('dose Ada leaf', `wait ${wait}`, 'dose Ada leaf')
      .read('Ada.hp');
  expect([hpAfter(null, '59m'), hpAfter(null, '1h'), hpAfter('8h', '7h'), hpAfter('8h', '8h')]).toEqual([
    17, 20, 17, 20,
  ]);
});

test('ignored fatigue comes back with the crash, once the last buzz is over', () => {
  const table = on({ initial: 'ignores fatigue', crash: 'fatigued' }).do(
    'set Ada fatigue=fatigued',
    'dose Ada leaf',
    'wait 30m',
    'dose Ada leaf',
    'wait 45m',
  );
  expect(table.read('Ada.fatigue')).toBe('none');
  expect(table.do('wait 15m').read('Ada.fatigue')).toBe('exhausted');
});

test('drugs mix in either order', () => {
  const doses = ['dose Ada leaf', 'dose Ada shadebane willing'];
  const hpAfter = (lines) =>
    on({ interactions: { shadebane: '2 damage' } })
      .do(...lines)
      .read('Ada.hp');
  expect([hpAfter(doses), hpAfter(doses.toReversed()), hpAfter([doses[0], 'wait 1h', doses[1]])]).toEqual([
    18, 18, 20,
  ]);
});

test('tolerance grows with the tally', () => {
  const table = on({ dc: 15, tolerance: 2 }).do('set Ada drugs.leaf.tally=3', 'dose Ada leaf d20=9');
  expect(table.saves).toMatchObject([{ bonus: 6, success: true }]);
});

test('a penalty in withdrawal does not pile up, unless it is ruled to be damage', () => {
  const conAfter = (withdrawalLoss) =>
    on({ ...HABIT, withdrawal: '-2 con' }, { addictedTo: 'leaf' }, { withdrawalLoss })
      .do('wait 49h d20=2,2')
      .read('Ada.abilities.con');
  expect([conAfter('penalty'), conAfter('damage')]).toEqual([8, 6]);
});

test('a penalty can stand through all of withdrawal, and lift with a dose', () => {
  const table = on({ ...HABIT, duringWithdrawal: '-2 wis' }, { addictedTo: 'leaf' });
  expect([table.read('Ada.abilities.wis'), table.do('dose Ada leaf').read('Ada.abilities.wis')]).toEqual([
    8, 10,
  ]);
});

test('Pathfinder’s DC rises with each dose, falls by the day, and is restored by a dose', () => {
  const table = given({
    party: [{ name: 'Ada', abilities: { con: 18 } }],
    rules: { use: 'pathfinder-drugs', rulings: { missedNight: 'ignored' } },
  });
  const dcsOf = (line) => table.do(line).saves.map(({ dc }) => dc);
  expect([20, 20, 2].flatMap((face) => dcsOf(`dose Ada zerk d2=1 d20=${face}`))).toEqual([18, 20, 22]);
  expect(dcsOf('wait 3d d20=2,2,20')).toEqual([20, 18, 18]);
  expect(table.read('Ada')).toMatchObject({ abilities: { con: 13 }, drugs: { zerk: { addicted: true } } });
  expect(table.do('dose Ada zerk d4=3 d2=1').read('Ada.abilities')).toMatchObject({ con: 14, str: 13 });
  expect(dcsOf('wait 2d d20=20,20')).toEqual([22, 20]);
  expect(table.read('Ada.drugs.zerk.addicted')).toBe(false);
});
