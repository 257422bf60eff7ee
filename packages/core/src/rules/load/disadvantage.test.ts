import { expect, test } from 'vitest';
import { given } from '../../testing/test-table.ts';

// Under stone-5e, Str 10 is in the last step with more than 6 stones, of 15 lb each.
const carrying = (lb) =>
  given({
    party: [{ name: 'Ada', addictedTo: ['snakeweed'], gear: [{ name: 'anvil', lb }] }],
    rules: { load: { system: 'stone-5e' } },
  });

test('in the last 5E step a Fortitude save takes the worse of two dice', () => {
  const table = carrying(105).do('dose Ada shadebane d20=18,4');
  expect(table.saves).toMatchObject([{ natural: 4, success: false }]);
  expect(table.story).toContainEqual(expect.stringContaining('d20: the worse of 18* and 4*'));
});

test('a lighter load, or a Will save, takes one die', () => {
  expect(carrying(90).do('dose Ada shadebane d20=18').saves).toMatchObject([{ natural: 18, success: true }]);
  expect(carrying(105).do('offer Ada snakeweed d20=20').saves).toMatchObject([
    { natural: 20, success: true },
  ]);
});
