import { describe, expect, test } from 'vitest';
import { given } from '../../testing/test-table.ts';

const HOUR = 3600;
const under = (rulings, ada = {}) => given({ rules: { rulings }, party: [{ name: 'Ada', ...ada }] });
/** Shadebane has no dice but its saves. This takes one dose that adds to the tally. */
const SHADEBANE = ['dose Ada shadebane willing', 'wait 1m'];

describe('a dose', () => {
  test.each([
    [13, 13, { wis: 10, tempHp: 0, buzzed: false, tally: 0 }, ''],
    [12, 13, { wis: 8, tempHp: 0, buzzed: true, tally: 0 }, ''],
    [13, 12, { wis: 10, tempHp: 5, buzzed: true, tally: 1 }, ',20 d4=1,4'],
    [12, 12, { wis: 8, tempHp: 5, buzzed: true, tally: 1 }, ',20 d4=1,4'],
  ])('with saves of %i and %i against DC 13 gives %j', (first, second, { wis, tempHp, ...habit }, more) => {
    const table = given().do(
      `dose Ada barbarians-blood d20=${first}`,
      'wait 59s',
      `wait 1s d20=${second}${more}`,
    );
    expect(table.read('Ada')).toMatchObject({
      abilities: { wis },
      tempHp,
      drugs: { 'barbarians-blood': habit },
    });
  });

  test('taken willingly is recorded event by event, with no saves', () => {
    const habit = { who: 0, drug: 'shadebane' };
    const [secondaryAt, until] = [8 * HOUR + 60, 9 * HOUR];
    const modifier = { about: 'shadebane', until, type: null, scope: null };
    const table = given();

    expect(table.do('dose Ada shadebane willing').events).toEqual([
      { type: 'dosed', ...habit, manner: 'willing', secondaryAt, tallyFallsAt: 48 * HOUR },
      { type: 'buzz-began', ...habit, until, stage: 'initial' },
      {
        type: 'modifier-imposed',
        who: 0,
        modifier: {
          ...modifier,
          source: 'initial',
          stat: 'action-checks',
          amount: -1,
        },
      },
    ]);
    expect(table.do('wait 2h').events).toEqual([
      { type: 'fell-due', timer: { due: secondaryAt, kind: 'secondary', who: 0, about: 'shadebane' } },
      {
        type: 'modifier-imposed',
        who: 0,
        modifier: { ...modifier, source: 'secondary', stat: 'sickens-undead', amount: 12 },
      },
      { type: 'dose-settled', ...habit, tookHold: true, tally: 1 },
      { type: 'fell-due', timer: { due: until, kind: 'buzz-ends', who: 0, about: 'shadebane' } },
      { type: 'buzz-ended', ...habit },
      { type: 'time-passed', to: 10 * HOUR },
    ]);
  });

  test('has a buzz that is counted from the dose, and takes its effects with it', () => {
    const table = given().do('dose Ada abyss-dust d20=20', 'wait 1m d20=1 d4=1,2,2,3', 'wait 4h58m59s');
    expect(table.read('Ada.abilities.wis')).toBe(7);
    table.do('wait 1s');
    expect(table.read('Ada')).toMatchObject({
      abilities: { wis: 10 },
      drugs: { 'abyss-dust': { buzzed: false } },
    });
  });

  test('whose buzz is over within the minute adds to the tally, and does no more', () => {
    const rules = { drugs: { snakeweed: { buzz: '5 rounds' } } };
    const table = given({ rules }).do('dose Ada snakeweed willing', 'wait 1m');
    expect(table.read('Ada')).toMatchObject({
      abilities: { wis: 10 },
      drugs: { snakeweed: { buzzed: false, tally: 1 } },
    });
  });

  test('keeps its own willingness when another follows within the minute', () => {
    const table = given().do('dose Ada shadebane d20=20', 'wait 30s', 'dose Ada shadebane willing');
    expect(table.do('wait 30s d20=20').read('Ada.drugs.shadebane.tally')).toBe(0);
    expect(table.do('wait 30s').read('Ada.drugs.shadebane.tally')).toBe(1);
  });

  test('is refused when a hundred are running already', () => {
    const table = given().do(...Array(100).fill('dose Ada shadebane willing'));
    expect(() => table.do('dose Ada shadebane willing')).toThrow('100 doses of one drug at most');
  });
});

describe('the tally', () => {
  const tally = (table) => table.read('Ada.drugs.shadebane.tally');
  const twoDoses = (dayWithoutUse) =>
    under({ dayWithoutUse, missedNight: 'ignored' }).do(...SHADEBANE, ...SHADEBANE);

  test('falls by one at the end of each calendar day without a dose, down to 0', () => {
    const table = twoDoses('calendar').do('wait 39h57m');
    expect(['wait 1m', 'wait 23h', 'wait 1h', 'wait 3d'].map((line) => tally(table.do(line)))).toEqual([
      1, 1, 0, 0,
    ]);
    expect(tally(twoDoses('calendar').do('wait 39h57m'))).toBe(2);
  });

  test('falls 24 hours after the last dose if the day is rolling', () => {
    const table = twoDoses('rolling');
    expect(['wait 23h58m', 'wait 1m', 'wait 24h'].map((line) => tally(table.do(line)))).toEqual([2, 1, 0]);
  });

  test('does not fall on a day whose dose was resisted', () => {
    const table = twoDoses('calendar').do('wait 1d', 'dose Ada shadebane d20=20', 'wait 1d d20=20');
    expect(tally(table)).toBe(2);
  });

  test('calls for a save at the threshold, and a failure addicts', () => {
    const table = given().do(...SHADEBANE, ...SHADEBANE, ...SHADEBANE, SHADEBANE[0], 'wait 1m d20=11');
    expect(table.saves).toMatchObject([{ rule: 'drugs.addiction', dc: 12, success: false }]);
    expect(table.read('Ada.drugs.shadebane')).toMatchObject({
      addicted: true,
      withdrawal: false,
      timesAddicted: 1,
    });
    expect(table.do(...SHADEBANE).saves).toEqual([]);
  });

  test.each([
    ['every-dose', 4],
    ['resets-tally', 0],
  ])('after a passed save under addictionSave: %s is %i', (addictionSave, left) => {
    const table = under({ addictionSave }).do(
      ...SHADEBANE,
      ...SHADEBANE,
      ...SHADEBANE,
      SHADEBANE[0],
      'wait 1m d20=12',
    );
    expect(tally(table)).toBe(left);
  });
});

describe('rulings on doses', () => {
  test.each([true, false])('buzzNeedsEffect: %s', (buzzNeedsEffect) => {
    const table = under({ buzzNeedsEffect }).do('dose Ada barbarians-blood d20=20', 'wait 1m d20=20');
    expect(table.read('Ada.drugs.barbarians-blood.buzzed')).toBe(!buzzNeedsEffect);
    expect(table.read('Ada.abilities.wis')).toBe(10);
  });

  test.each([
    [false, { tempHp: 7, abilities: { wis: 8 } }],
    [true, { tempHp: 10, abilities: { wis: 6 } }],
  ])('doseEffectsStack: %s', (doseEffectsStack, both) => {
    const DOSE = 'dose Ada barbarians-blood willing';
    const table = under({ doseEffectsStack }).do(
      DOSE,
      'wait 30m d4=3,4 d20=20',
      DOSE,
      'wait 1m d4=1,2 d20=20',
    );
    expect(table.read('Ada')).toMatchObject(both);
    expect(table.do('wait 29m').read('Ada')).toMatchObject({ tempHp: 3, abilities: { wis: 8 } });
  });

  test('different drugs always add up', () => {
    const table = given().do(
      'dose Ada snakeweed willing d3=1',
      'dose Ada barbarians-blood d20=1',
      'wait 1m d20=20',
    );
    expect(table.read('Ada.abilities.wis')).toBe(10 - 1 - 2);
  });

  test.each([
    [false, 0],
    [true, -4],
  ])('actionChecksIncludeSaves: %s', (actionChecksIncludeSaves, bonus) => {
    const table = under({ actionChecksIncludeSaves }).do(
      'dose Ada abyss-dust d20=1 d4=1,1,1',
      'wait 1m d20=20',
    );
    expect(table.saves).toMatchObject([{ bonus }]);
  });

  test.each([
    [false, 'dwarf', [0, 0, 0]],
    [true, 'dwarf', [2, 2, 0]],
    [true, 'human', [0, 0, 0]],
  ])(
    'drugsArePoison: %s gives a %s %j on the two saves and against addiction',
    (drugsArePoison, race, bonuses) => {
      const table = under({ drugsArePoison }, { race });
      const saves = ['dose Ada barbarians-blood d20=1', 'wait 1m d20=1,20 d4=1,1'].flatMap(
        (line) => table.do(line).saves,
      );
      expect(saves.map(({ bonus }) => bonus)).toEqual(bonuses);
    },
  );
});
