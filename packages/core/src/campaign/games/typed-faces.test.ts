import { describe, expect, test } from 'vitest';
import { given } from '../../testing/test-table.ts';

const party = [{ name: 'Ada' }, { name: 'Bram' }, { name: 'Cora' }];
const naturals = (table) => table.saves.map(({ natural }) => natural);
const seeded = () => given({ party, dice: 'seeded' });

describe('typed faces', () => {
  test('are used in order, with a character’s own before anyone’s', () => {
    expect(naturals(given({ party }).do('sleep party 6h d20=3,4,5'))).toEqual([3, 4, 5]);
    expect(naturals(given({ party }).do('sleep party 6h d20=3,4 Bram.d20=17'))).toEqual([3, 17, 4]);
  });

  test('leave the seeded dice around them as they were, and are marked', () => {
    const [, ...others] = naturals(seeded().do('sleep party 6h'));
    const table = seeded().do('sleep party 6h d20=7');
    expect(naturals(table)).toEqual([7, ...others]);
    expect(table.events.filter(({ type }) => type === 'saved').map(({ roll }) => roll.typed)).toEqual([
      [true],
      [false],
      [false],
    ]);
    expect(naturals(table.do('sleep party 6h'))).toEqual(
      naturals(seeded().do('sleep party 6h', 'sleep party 6h')),
    );
  });

  test.each([
    [[], 'dose Ada shadebane d20=3,4', /d20=4 was left unused.*second effect of shadebane, 1 minute later/u],
    [[], 'sleep Ada d20=3', /Ada's night is judged on waking/u],
    [['wait 20h'], 'wait 1h d20=3', /missed night, 3 hours later/u],
  ])('left over after %j and "%s" refuse it, saying when that roll will come', (before, line, message) => {
    expect(() => seeded().do(...before, line)).toThrow(message);
  });

  test('that refuse an action leave the state, the log and the dice untouched', () => {
    const table = seeded();
    const { state } = table.campaign;
    expect(() => table.do('sleep party 6h d6=1')).toThrow('d6=1 was left unused');
    expect(table.campaign.state).toBe(state);
    expect(table.do('sleep party 6h').campaign.entries).toEqual(
      seeded().do('sleep party 6h').campaign.entries,
    );
  });

  test('are needed for every die when the dice are real', () => {
    expect(() => given({ party }).do('sleep party 6h d20=3')).toThrow('needs a d20 from Bram for the night');
  });
});

describe('the GM’s override', () => {
  test.each([
    ['dc=5 d20=5', { dc: 5, success: true }],
    ['result=pass d20=1', { dc: 14, success: true }],
    ['result=fail d20=20', { dc: 14, success: false }],
  ])('"%s" decides the save, and is marked', (words, save) => {
    const { events } = given().do(`sleep Ada 6h ${words}`);
    expect(events.find(({ type }) => type === 'saved')).toMatchObject({ ...save, overridden: true });
  });

  test('on a night leaves alone a save that falls due in it, but on a wait is meant for that save', () => {
    const dosed = () => given().do('dose Ada shadebane d20=20');
    expect(dosed().do('sleep Ada 6h dc=2 d20=20,20').saves).toMatchObject([{ dc: 13 }, { dc: 2 }]);
    expect(dosed().do('wait 1m dc=2 d20=20').saves).toMatchObject([{ dc: 2 }]);
  });

  test('does not outlast its action, and is refused where there is no save', () => {
    expect(given().do('wait 24h dc=2 d20=9', 'sleep Ada 6h d20=9').saves).toMatchObject([{ dc: 14 }]);
    expect(() => given().do('sleep Ada 8h dc=14')).toThrow('rolls no save');
  });
});
