import { describe, expect, test } from 'vitest';
import { formatCommand, parseCommand } from '../../kernel/grammar/command.ts';
import { completions } from '../../kernel/grammar/completion.ts';
import { vocabularyOf } from '../../kernel/grammar/vocabulary.ts';
import { right } from '../../testing/test-log.ts';
import { given } from '../../testing/test-table.ts';

const sheetOf = ({ campaign }, who = 0) => campaign.character(who).sheet;

describe('leave and join', () => {
  test('a buzz, and the second save, wait for the absent', () => {
    const table = given().do(
      'dose Ada barbarians-blood d20=1',
      'wait 30s',
      'leave Ada',
      'wait 3d',
      'join Ada',
    );
    table.do('wait 30s d20=20');
    expect(table.saves).toMatchObject([{ rule: 'drugs.secondary' }]);
    expect(table.do('wait 58m').read('Ada.abilities.wis')).toBe(8);
    expect(table.do('wait 1m').read('Ada.abilities.wis')).toBe(10);
  });

  test('a night does not grow while its sleeper is away', () => {
    const table = given().do(
      'sleep Ada',
      'wait 3h',
      'leave Ada',
      'wait 1d',
      'join Ada',
      'wait 3h',
      'wake Ada d20=20',
    );
    expect(table.saves).toMatchObject([{ dc: 14 }]);
  });

  test('a tally still falls at a midnight', () => {
    const table = given({ rules: { rulings: { missedNight: 'ignored' } } });
    table.do('dose Ada snakeweed willing d3=1', 'wait 2h', 'leave Ada', 'wait 5h', 'join Ada');
    // It had 38 hours to go, which from 15:00 is 05:00 on day 3; the next midnight is 57 hours off.
    expect(table.do('wait 56h').read('Ada.drugs.snakeweed.tally')).toBe(1);
    expect(table.do('wait 1h').read('Ada.drugs.snakeweed.tally')).toBe(0);
  });

  test('a newcomer has a sheet, gear and habits', () => {
    const table = given().do(
      'join Old Tom race=dwarf class=fighter level=4 con=14 gear="plate, dagger" addictedTo=snakeweed',
    );
    expect(sheetOf(table, 1)).toMatchObject({ name: 'Old Tom', race: 'dwarf', saves: { fort: 4 } });
    expect(table.read('Old Tom.drugs.snakeweed.withdrawal')).toBe(true);
    expect(table.read('Old Tom.load.carried')).toBe(6);
  });

  test('a slip or a namesake seats nobody', () => {
    expect(() => given().do('join Adda')).toThrow(/did you mean "Ada"/u);
    expect(given().do('join Ada level=3').events).toMatchObject([{ refusal: { reason: 'seat-taken' } }]);
    expect(given().do('join Ada').events).toMatchObject([{ refusal: { reason: 'present' } }]);
  });
});

describe('level', () => {
  const fighter = {
    party: [{ name: 'Ada', class: 'fighter', level: 3, abilities: { con: 14 }, hp: 30, saves: { will: 4 } }],
  };

  test('brings what the class brings, on top of what the sheet has', () => {
    // From level 3 to 4 a d10's average hit points go from 21 to 26, and Con 14 adds 2.
    expect(sheetOf(given(fighter).do('level up Ada'))).toMatchObject({
      level: 4,
      hp: 37,
      attack: 4,
      saves: { fort: 4, will: 4 },
    });
  });

  test('takes the player’s own figures', () => {
    expect(sheetOf(given(fighter).do('level Ada 6 hp=50 str=11'))).toMatchObject({
      level: 6,
      hp: 50,
      abilities: { str: 11 },
    });
  });
});

describe('set', () => {
  test.each([
    ['fatigue=exhausted', 'fatigue', 'exhausted'],
    ['jetLag=7', 'jetLag', 7],
    ['str=4', 'abilities.str', 4],
    ['abilities.dex=18', 'abilities.dex', 18],
    ['hp=-3', 'hp', -3],
    ['hp=20', 'hp', 20],
    ['hp=-10', 'alive', false],
    ['snakeweed.tally=9', 'drugs.snakeweed.tally', 9],
    ['drugs.shadebane.addicted=yes', 'drugs.shadebane.withdrawal', true],
  ])('%s', (setting, path, value) => {
    expect(given().do('set Ada fatigue=fatigued', `set Ada ${setting}`).read(`Ada.${path}`)).toBe(value);
  });

  test('an annulled addiction leaves no trace, and calls for no more saves', () => {
    const table = given({ party: [{ name: 'Ada', addictedTo: 'abyss-dust' }] });
    table.do('downtime 1d d20=1 d4=1', 'set Ada abyss-dust.addicted=false', 'downtime 2d');
    expect(table.read('Ada.drugs.abyss-dust')).toMatchObject({
      addicted: false,
      timesAddicted: 0,
      recovering: false,
    });
    expect(table.read('Ada.fatigue')).toBe('none');
  });

  test('the raised are on their feet, and the clock runs for them again', () => {
    const table = given().do('damage Ada 10 con', 'wait 2d', 'set Ada alive=true', 'wait 1d d20=20');
    expect([table.read('Ada.abilities.con'), table.read('Ada.alive')]).toEqual([1, true]);
    expect(table.saves).toMatchObject([{ rule: 'sleep.missed-night' }]);
  });

  test('a slip gets the nearest name', () => {
    expect(() => given().do('set Ada fatige=none')).toThrow(/did you mean "fatigue"/u);
  });
});

test.each([
  'note Ada said "d20=3, I swear" and left',
  'mark Evening 3: the vault',
  'join "Old Tom" race=elf gear=[leather, 3 torches]',
  'level up party hp=12',
  'set Ada hp=3 str=9 why="a trap"',
])('“%s” is recorded as a line that reads back the same', (line) => {
  const vocabulary = vocabularyOf(given().campaign);
  const command = right(parseCommand(line, vocabulary));
  expect(right(parseCommand(formatCommand(command, vocabulary), vocabulary))).toEqual(command);
});

test.each([
  ['dos', ['dose ']],
  ['dose O', ['"Old Tom" ']],
  ['dose Ada,"Old', ['"Old Tom" ']],
  ['dose Ada sn', ['snakeweed ']],
  ['dose Ada snakeweed wi', ['willing ']],
  ['pickup Ada 2 tapes', ['tapestry ']],
  ['teleport Ada z', ['zone=']],
  ['rule rulings.dayW', ['rulings.dayWithoutUse=']],
])('“%s” completes', (line, words) => {
  const vocabulary = vocabularyOf(given({ party: [{ name: 'Ada' }, { name: 'Old Tom' }] }).campaign);
  expect(completions(line, vocabulary).words).toEqual(words);
});
