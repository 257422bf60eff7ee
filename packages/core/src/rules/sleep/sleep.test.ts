import { describe, expect, test } from 'vitest';
import { given } from '../../testing/test-table.ts';

const HOUR = 3600;
const ELF = [{ name: 'Ada', race: 'elf' }];
const MAKE_FATIGUED = 'sleep Ada 6h d20=1';
const MAKE_EXHAUSTED = 'sleep Ada 2h d20=1';

describe('a night', () => {
  test('of eight hours calls for no save', () => {
    const table = given().do('sleep Ada 8h');
    expect(table.saves).toEqual([]);
    expect(table.read('Ada.fatigue')).toBe('none');
  });

  test.each([
    ['human', '7h59m', 13, 'none', 'fatigued'],
    ['human', '6.5h', 14, 'none', 'fatigued'],
    ['human', '4h', 16, 'none', 'fatigued'],
    ['human', '3h59m', 17, 'fatigued', 'exhausted'],
    ['human', '0h', 20, 'fatigued', 'exhausted'],
    ['elf', '3.5h', 13, 'none', 'fatigued'],
    ['elf', '2h', 16, 'none', 'fatigued'],
    ['elf', '1h45m', 17, 'fatigued', 'exhausted'],
  ])('for a %s, of %s, is DC %i: %s on a success and %s on a failure', (race, hours, dc, passed, failed) => {
    const after = (face) => given({ party: [{ name: 'Ada', race }] }).do(`sleep Ada ${hours} d20=${face}`);
    expect(after(dc).saves).toMatchObject([{ dc, success: true }]);
    expect(after(dc).read('Ada.fatigue')).toBe(passed);
    expect(after(dc - 1).read('Ada.fatigue')).toBe(failed);
  });

  test('of four hours is full for an elf', () => {
    expect(given({ party: ELF }).do('sleep Ada 4h').saves).toEqual([]);
  });

  test('that is very short is recorded event by event', () => {
    const table = given({ party: [{ name: 'Ada', abilities: { con: 14 }, saves: { fort: 3 } }] });

    table.do('sleep Ada 4h interruptions=1 d20=11');

    const roll = { who: 0, rule: 'sleep.night', about: '', occasion: 1, place: 0, sides: 20 };
    expect(table.events).toEqual([
      { type: 'lay-down', who: 0, bedding: { aid: false, carpet: 'none', armoured: false }, lag: 0 },
      { type: 'interrupted', who: 0, times: 1, awake: 0, insomnia: false },
      { type: 'time-passed', to: 12 * HOUR },
      {
        type: 'woke',
        who: 0,
        asleep: 4 * HOUR,
        interruptions: 1,
        rest: 3 * HOUR,
        night: 'very-short',
        missesAt: 36 * HOUR,
      },
      { type: 'fatigue-changed', who: 0, own: 'fatigued', compounded: false, cause: 'very-short-night' },
      {
        type: 'saved',
        save: 'fort',
        roll: { ...roll, faces: [11], typed: [true] },
        parts: [
          { source: 'base', about: '', amount: 3 },
          { source: 'ability', about: 'con', amount: 2 },
        ],
        dc: 17,
        success: false,
        overridden: false,
      },
      { type: 'fatigue-changed', who: 0, own: 'exhausted', compounded: false, cause: 'failed-save' },
    ]);
  });

  test('has its save rolled even where the result cannot matter', () => {
    const table = given().do(MAKE_FATIGUED, 'sleep Ada 2h d20=20');
    expect(table.saves).toMatchObject([{ dc: 18, success: true }]);
    expect(table.read('Ada.fatigue')).toBe('exhausted');
  });

  test('takes all its figures from the ruleset', () => {
    const rules = {
      sleep: { dc: 25, interruptionCost: '2h', needs: { sleep: { fullNight: 10, dcPerHour: 2 } } },
    };
    expect(given({ rules }).do('sleep Ada 11h interruptions=1 d20=9').saves).toMatchObject([
      { dc: 25 - 2 * 9 },
    ]);
  });
});

describe('interruptions', () => {
  test('cost an hour each, but never bring rest below nothing', () => {
    expect(given().do('sleep Ada 9h interruptions=1').saves).toEqual([]);
    expect(given().do('sleep Ada 8h interruptions=2 d20=9').saves).toMatchObject([{ dc: 14 }]);
    expect(given().do('sleep Ada 2h interruptions=5 d20=9').saves).toMatchObject([{ dc: 20 }]);
  });

  test('of two hours cost those two and one more', () => {
    const table = given().do('sleep Ada', 'wait 3h', 'interrupt Ada 2h', 'wait 4h', 'wake Ada d20=9');
    expect(table.read('clock.time')).toBe('17:00');
    expect(table.saves).toMatchObject([{ dc: 20 - 6 }]);
  });
});

describe('recovery', () => {
  test.each([
    ['rest Ada 59m', 'exhausted'],
    ['rest Ada 1h', 'fatigued'],
    ['rest Ada 9h', 'fatigued'],
    ['sleep Ada 7h d20=20', 'fatigued'],
    ['sleep Ada 7h d20=1', 'exhausted'],
    ['sleep Ada 8h', 'none'],
  ])('from exhaustion by "%s" leaves %s', (line, fatigue) => {
    expect(given().do(MAKE_EXHAUSTED, line).read('Ada.fatigue')).toBe(fatigue);
  });

  test('by a full night is a hit point a level and a point of each ability, and by a short night nothing', () => {
    const hurt = () =>
      given({ party: [{ name: 'Ada', level: 3, hp: 20 }] }).do(
        'damage Ada 7',
        'damage Ada 2 str',
        'damage Ada 1 wis',
      );
    expect(hurt().do('sleep Ada 8h').read('Ada')).toMatchObject({ hp: 16, abilities: { str: 9, wis: 10 } });
    expect(hurt().do('sleep Ada 7h d20=20').read('Ada')).toMatchObject({
      hp: 13,
      abilities: { str: 8, wis: 9 },
    });
    expect(hurt().do('downtime 5d').read('Ada')).toMatchObject({ hp: 20, abilities: { str: 10, wis: 10 } });
  });

  test('comes before the save, which so has the healed Constitution', () => {
    const table = given().do('damage Ada 1 con', 'teleport Ada zone=1', 'sleep Ada 8h d20=13');
    expect(table.saves).toMatchObject([{ bonus: -1, dc: 12, success: true }]);
  });
});

test('fatigue costs 2 Strength and Dexterity, and exhaustion 6 instead', () => {
  expect(given().do(MAKE_FATIGUED).read('Ada.abilities')).toMatchObject({ str: 8, dex: 8, con: 10 });
  expect(given().do(MAKE_EXHAUSTED).read('Ada.abilities')).toMatchObject({ str: 4, dex: 4, con: 10 });
});

test.each([
  ['chainmail', 'sleep Ada 8h', 'none'],
  ['leather', 'sleep Ada 8h armoured', 'none'],
  ['chainmail', 'sleep Ada 8h armoured', 'fatigued'],
  ['plate', 'sleep Ada 6h armoured d20=1', 'exhausted'],
])('with %s, "%s" leaves %s', (armour, line, fatigue) => {
  expect(
    given({ party: [{ name: 'Ada', gear: [armour] }] })
      .do(line)
      .read('Ada.fatigue'),
  ).toBe(fatigue);
});

describe('staying awake', () => {
  test('is judged as a night of no rest when the 24th hour ends, and again each day', () => {
    const table = given().do('wait 23h59m');
    expect(table.read('Ada.fatigue')).toBe('none');
    expect(table.do('wait 1m d20=20').saves).toMatchObject([{ rule: 'sleep.missed-night', dc: 20 }]);
    expect(table.read('Ada.fatigue')).toBe('fatigued');
    expect(table.do('wait 24h d20=20').read('Ada.fatigue')).toBe('exhausted');
  });

  test('is counted from waking, and a rest does not restart it', () => {
    expect(given().do('wait 20h', 'sleep Ada 8h', 'wait 23h').read('Ada.fatigue')).toBe('none');
    expect(given().do('wait 20h', 'rest Ada 2h', 'wait 2h d20=1').read('Ada.fatigue')).toBe('exhausted');
  });
});

describe('who sleeps', () => {
  const party = [{ name: 'Ada' }, { name: 'Bram' }, { name: 'Dobbin', race: 'mule' }];

  test('"party" passes over beasts, which never tire', () => {
    const table = given({ party }).do('sleep party 6h d20=1,20', 'wait 24h d20=1,1');
    expect(table.saves.map(({ who }) => who)).toEqual(['Ada', 'Bram']);
    expect(table.read('Dobbin.fatigue')).toBe('none');
  });

  test.each([
    ['sleep Ada,Bram 8h', 'asleep', 1],
    ['wake Ada', 'awake', 0],
    ['interrupt Ada 1h', 'awake', 0],
    ['sleep Dobbin 8h', 'beast', 2],
  ])('with Bram asleep, "%s" is skipped whole', (line, reason, who) => {
    expect(given({ party }).do('sleep Bram', line).events).toEqual([
      { type: 'skipped', refusal: { reason, who, about: '' } },
    ]);
  });

  test('downtime gives everyone 16 hours awake and 8 asleep each day', () => {
    const table = given({ party }).do('downtime 2d');
    const nights = table.events
      .filter(({ type }) => type === 'woke')
      .map(({ who, rest }) => [who, rest / HOUR]);
    expect(nights).toEqual([
      [0, 8],
      [1, 8],
      [0, 8],
      [1, 8],
    ]);
    expect(table.read('clock')).toMatchObject({ day: 3, time: '08:00' });
  });
});

test.each([
  ['fatigueStacks', true, [MAKE_FATIGUED, MAKE_FATIGUED], 'exhausted'],
  ['fatigueStacks', false, [MAKE_FATIGUED, MAKE_FATIGUED], 'fatigued'],
  ['fatigueStacks', false, [MAKE_EXHAUSTED], 'exhausted'],
  ['exhaustionClears', 'full-night', [MAKE_EXHAUSTED, 'sleep Ada 8h'], 'none'],
  ['exhaustionClears', 'extra-hour', [MAKE_EXHAUSTED, 'sleep Ada 8h'], 'fatigued'],
  ['exhaustionClears', 'extra-hour', [MAKE_EXHAUSTED, 'sleep Ada 9h'], 'none'],
  ['exhaustionClears', 'extra-hour', [MAKE_FATIGUED, 'sleep Ada 8h'], 'none'],
  ['missedNight', 'judged', ['wait 24h d20=19'], 'exhausted'],
  ['missedNight', 'ignored', ['wait 5d'], 'none'],
])('with the ruling %s: %s, %j leaves %s', (ruling, reading, lines, fatigue) => {
  const table = given({ rules: { rulings: { [ruling]: reading } } }).do(...lines);
  expect(table.read('Ada.fatigue')).toBe(fatigue);
});
