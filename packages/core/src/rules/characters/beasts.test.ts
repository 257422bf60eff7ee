import { expect, test } from 'vitest';
import { given } from '../../testing/test-table.ts';

const stable = (member, rules = {}) =>
  given({ party: [{ name: 'Burr', ...member }], rules: { load: { system: 'pounds' }, ...rules } });

test.each([
  ['donkey', 10, 11, [50, 100, 150]],
  ['pony', 13, 11, [75, 150, 225]],
  ['mule', 16, 22, [230, 460, 690]],
  ['light-horse', 14, 19, [150, 300, 450]],
  ['heavy-horse', 16, 19, [200, 400, 600]],
])('a %s has the SRD’s Strength, hit points and loads', (race, str, hp, limits) => {
  expect(['abilities.str', 'maxHp'].map((key) => stable({ race }).read(`Burr.${key}`))).toEqual([str, hp]);
  const stepWith = (pounds) => {
    const { step, overloaded } = stable({ race, gear: [`${pounds} torches`] }).read('Burr.load');
    return step + Number(overloaded);
  };
  expect(limits.map(stepWith)).toEqual([0, 1, 2]);
  expect(limits.map((limit) => stepWith(limit + 1))).toEqual([1, 2, 3]);
});

test('what is written for a beast wins over its race, and its hit points follow', () => {
  const table = stable({ race: 'mule', abilities: { con: 12 } });
  expect(table.read('Burr.abilities')).toMatchObject({ str: 16, con: 12 });
  // 3d8+3, and then 4d8+4.
  expect(table.read('Burr.maxHp')).toBe(16);
  expect(table.do('level Burr').read('Burr.maxHp')).toBe(22);
});

test('a race with no scores or Hit Dice has 10 in each and a whole first die', () => {
  const table = stable({ race: 'llama' }, { races: { llama: { beast: true } } });
  expect([table.read('Burr.abilities.str'), table.read('Burr.maxHp')]).toEqual([10, 8]);
});
