import { describe, expect, test } from 'vitest';
import { played } from '../testing/plays.ts';
import { doing, hall, member, trip } from '../testing/trips.ts';

const ada = member('Ada', { gear: ['large-backpack', '2 torches', 'ring', '7 gp'] });
const byHand = (script, treasure = [], party = [ada, member('Bo')]) =>
  played({
    ...trip(hall({ treasure }), {}, { party, trips: 0, rules: { load: { system: 'pounds' } } }),
    script: ['depart', 'go hall', ...script, 'go outside', 'return'],
  });
const read = (play, ...paths) => paths.map((path) => play.read(path));

describe('played by hand', () => {
  test('a member comes home with the coins and the ring that they set out with', () => {
    const play = byHand(['expect Ada.gold == 7 and expedition.goldCarried == 0']);
    expect(read(play, 'Ada.gold', 'Ada.wealth', 'expedition.gold')).toEqual([7, 57, 0]);
  });

  test('the haul is shared evenly among the people, whoever carried it', () => {
    const party = [ada, member('Bo'), { name: 'Burr', race: 'mule' }];
    const play = byHand(['pickup Ada 100 gp', 'pickup Burr bust'], ['100 gp', '1 bust'], party);
    // The bust is worth 150 gp, and cannot be cut.
    expect(read(play, 'Ada.wealth', 'Bo.wealth', 'Burr.wealth')).toEqual([57 + 150, 100, 0]);
    expect(read(play, 'Ada.gold', 'expedition.gold')).toEqual([7, 250]);
  });

  test('a found ring stays on its wearer, and counts toward their share', () => {
    const play = byHand(['pickup Bo ring', 'pickup Bo 150 gp'], ['150 gp', '1 ring']);
    expect(read(play, 'Ada.wealth', 'Bo.wealth', 'expedition.gold')).toEqual([57 + 100, 100, 200]);
  });

  test.each([
    ['lent', ['give Ada 7 gp to Bo']],
    ['broken for change', ['buy Ada torch']],
    ['stored and fetched', ['store Ada 7 gp', 'fetch Ada 7 gp']],
    ['brought by a newcomer', ['join Cy new gear="30 gp"']],
  ])('own money that is %s is no haul', (_, script) => {
    expect(byHand(script).read('expedition.gold')).toBe(0);
  });

  test('a share that is fetched on a later trip is not counted again', () => {
    const play = byHand(
      ['pickup Bo 100 gp', 'go outside', 'return', 'depart', 'fetch Bo 50 gp', 'go hall'],
      ['100 gp'],
    );
    expect(read(play, 'Bo.gold', 'Bo.wealth', 'expedition.gold')).toEqual([50, 50, 100]);
  });

  test('the purse of one who is left dead takes nothing off the haul', () => {
    const play = byHand(['pickup Bo 100 gp', 'damage Ada 99'], ['100 gp']);
    expect(read(play, 'Bo.wealth', 'expedition.gold', 'expedition.goldLost')).toEqual([100, 100, 57]);
  });
});

test('tactics leave a purse in town and fetch it after, and keep a worn ring on', () => {
  const play = played(trip(hall({ treasure: ['90 gp'] }), {}, { party: [ada, member('Bo')] }));
  expect([...doing(play, 'store'), ...doing(play, 'drop')]).toEqual(['store Ada 7 gp']);
  expect(read(play, 'Ada.gold', 'Ada.wealth', 'Bo.wealth', 'expedition.gold')).toEqual([7, 57 + 45, 45, 90]);
});
