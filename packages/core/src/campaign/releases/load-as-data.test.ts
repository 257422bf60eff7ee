import { expect, test } from 'vitest';
import { loadOf } from '../../rules/load/rating.ts';
import { given } from '../../testing/test-table.ts';
import { loadAsData } from './load-as-data.ts';

test('a ruleset of release 0.1.0 scales nothing for size, and fills containers in order', () => {
  const { rulings, load } = loadAsData({});
  const { campaign } = given({
    rules: { rulings, load: { system: 'pounds', pounds: load.pounds } },
    party: [{ name: 'Pip', race: 'halfling', gear: ['leather', 'backpack', 'bag of holding', '500 gp'] }],
  });
  expect(loadOf(campaign, 0).carried).toBe(15 + 2 + 15 + 10);
});

test('it gains the systems of other games, but for those whose names it has used', () => {
  const { load } = loadAsData({ load: { Knave: { like: 'stone-odd' } } });
  expect(['knave' in load, 'cairn' in load]).toEqual([false, true]);
});
