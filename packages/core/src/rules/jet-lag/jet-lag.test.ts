import { describe, expect, test } from 'vitest';
import { given } from '../../testing/test-table.ts';

const lagged = (rulings = {}) => given({ rules: { rulings } }).do('teleport Ada zone=+3');
const PASS = 'sleep Ada 8h d20=20';
const FAIL = 'sleep Ada 8h d20=1';

describe('lag', () => {
  test.each([
    [0, 5, 5],
    [0, -12, 12],
    [11, -11, 2],
    [-7, 8, 9],
    [12, -12, 0],
  ])('from zone %i to zone %i is %i, the short way round', (from, to, lag) => {
    const settled = given().do(`teleport Ada zone=${from}`);
    if (from !== 0) settled.do(PASS, PASS);
    expect(settled.do(`teleport Ada zone=${to}`).read('Ada.jetLag')).toBe(lag);
  });

  test('calls for a save after a full night, at -1 a zone, and failure fatigues', () => {
    expect(lagged().do('sleep Ada 8h d20=15').read('Ada.fatigue')).toBe('none');
    const table = lagged().do('sleep Ada 8h d20=14');
    expect(table.saves).toMatchObject([{ dc: 12, bonus: -3, success: false }]);
    expect(table.read('Ada.fatigue')).toBe('fatigued');
  });

  test('bears on the one save of a short or a missed night', () => {
    expect(lagged().do('sleep Ada 5h d20=9').saves).toMatchObject([{ dc: 15, bonus: -3 }]);
    expect(lagged().do('wait 24h d20=9').saves).toMatchObject([{ dc: 20, bonus: -3 }]);
  });

  test.each([
    ['one success', [PASS], 3],
    ['two in a row', [PASS, PASS], 0],
    ['two with a failure between', [PASS, FAIL, PASS], 3],
    ['two with a move between', [PASS, 'teleport Ada zone=4', PASS], 4],
    ['two with a teleport inside the zone between', [PASS, 'teleport Ada zone=3', PASS], 0],
    ['going home', [PASS, 'teleport Ada zone=0'], 0],
    ['going home once adjusted', [PASS, PASS, 'teleport Ada zone=0'], 3],
  ])('after %s', (_, lines, lag) => {
    expect(
      lagged()
        .do(...lines)
        .read('Ada.jetLag'),
    ).toBe(lag);
  });

  test('is unknown to beasts', () => {
    const table = given({ party: [{ name: 'Dobbin', race: 'mule' }] }).do('teleport party zone=6');
    expect(table.read('Dobbin.jetLag')).toBe(0);
  });
});

describe('aids', () => {
  test.each([
    ['aid', 5],
    ['carpet', 2],
    ['carpet=attack', 4],
    ['aid carpet', 7],
  ])('"%s" gives +%i', (words, bonus) => {
    expect(lagged().do(`sleep Ada 8h ${words} d20=9`).saves).toMatchObject([{ bonus: bonus - 3 }]);
  });

  test('do nothing without lag, under either ruling', () => {
    const table = given({ rules: { rulings: { jetLagAids: 'any-save' } } }).do(
      'sleep Ada 6h aid carpet d20=9',
    );
    expect(table.saves).toMatchObject([{ bonus: 0 }]);
  });
});

test.each([
  [{ longSleepLowersDc: true }, ['sleep Ada 11h d20=9'], [{ dc: 9 }]],
  [{ longSleepLowersDc: false }, ['sleep Ada 11h d20=9'], [{ dc: 12 }]],
  [{ jetLagAids: 'full-nights-only' }, ['sleep Ada 6h aid d20=9'], [{ bonus: -3 }]],
  [{ jetLagAids: 'any-save' }, ['sleep Ada 6h aid d20=9'], [{ bonus: 2 }]],
  [
    { jetLagJudged: 'lying-down' },
    ['sleep Ada', 'teleport Ada zone=0', 'wait 8h', 'wake Ada d20=9'],
    [{ bonus: -3 }],
  ],
  [{ jetLagJudged: 'waking' }, ['sleep Ada', 'teleport Ada zone=0', 'wait 8h', 'wake Ada'], []],
  [{ jetLagJudged: 'lying-down' }, ['cast Ada circadian-effector Ada willing', 'sleep Ada 8h'], []],
  [
    { jetLagJudged: 'waking' },
    ['cast Ada circadian-effector Ada willing', 'sleep Ada 8h d20=9'],
    [{ bonus: -3 }],
  ],
])('with the ruling %j, %j has the saves %j', (rulings, lines, saves) => {
  expect(lagged(rulings).do(...lines).saves).toMatchObject(saves);
});

describe('circadian effector', () => {
  const caster = { name: 'Mim', class: 'wizard', level: 5, abilities: { int: 16, wis: 18 } };
  const table = (ada = {}) => given({ party: [{ name: 'Ada', ...ada }, caster] });
  const CAST = 'cast Mim circadian effector Ada';

  test('suspends lag for a minute a level, and never touches fatigue', () => {
    const after = table().do('teleport Ada zone=3', FAIL, `${CAST} willing`, 'wait 4m59s');
    expect(after.read('Ada')).toMatchObject({ jetLag: 0, fatigue: 'fatigued' });
    expect(after.do('wait 1s').read('Ada.jetLag')).toBe(3);
  });

  test.each([
    ['', 1],
    ['zones=6', 6],
  ])('with "%s" lags someone who is not lagged by %i while it lasts', (words, zones) => {
    const after = table().do(`${CAST} willing ${words}`, 'wait 4m');
    expect(after.read('Ada.jetLag')).toBe(zones);
    expect(after.do('wait 1m').read('Ada.jetLag')).toBe(0);
  });

  test('cures a sleeper for good, and that night has no lag', () => {
    const after = table().do('teleport Ada zone=3', 'sleep Ada', 'wait 1h', `${CAST} willing`, 'wait 7h');
    expect(after.read('Ada')).toMatchObject({ asleep: true, jetLag: 0 });
    expect(after.do('wake Ada').saves).toEqual([]);
    expect(after.do('teleport Ada zone=0').read('Ada.jetLag')).toBe(3);
  });

  test('is negated by Fortitude, at DC 11 + the casting modifier', () => {
    expect(table().do(`${CAST} d20=14`).saves).toMatchObject([{ who: 'Ada', dc: 14, success: true }]);
    expect(table().do(`${CAST} d20=14`).read('Ada.jetLag')).toBe(0);
    expect(table().do(`${CAST} d20=13`).read('Ada.jetLag')).toBe(1);
  });

  test('has to beat spell resistance with d20 + caster level', () => {
    const warded = () => table({ spellResistance: 15 });
    expect(warded().do(`${CAST} Mim.d20=9`).read('Ada.jetLag')).toBe(0);
    expect(warded().do(`${CAST} Mim.d20=10 Ada.d20=2`).read('Ada.jetLag')).toBe(1);
  });

  test('cannot be cast by a sleeper', () => {
    expect(table().do('sleep Mim', CAST).events).toMatchObject([{ refusal: { reason: 'asleep', who: 1 } }]);
  });
});
