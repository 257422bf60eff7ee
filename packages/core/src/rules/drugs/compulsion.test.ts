import { expect, test } from 'vitest';
import { given } from '../../testing/test-table.ts';

const addict = (gear, rulings = {}) =>
  given({
    dice: 'seeded',
    party: [{ name: 'Ada', addictedTo: 'snakeweed', gear }],
    rules: { rulings, drugs: { snakeweed: { compulsionDc: 99 } } },
  });
const count = ({ events }, wanted) => events.filter(({ type }) => type === wanted).length;

test('in downtime an addict’s own doses tempt them morning and evening', () => {
  const table = addict(['20 snakeweed']).do('downtime 3d');
  expect(table.events.filter(({ roll }) => roll?.rule === 'drugs.compulsion')).toHaveLength(6);
});

test('the temptation ends with the last dose', () => {
  const table = addict(['2 snakeweed']).do('downtime 4d');
  expect(count(table, 'dosed')).toBe(2);
  expect(table.campaign.character(0).gear.stacks).toEqual([]);
});

test('a stored dose, another drug, or the other reading brings no temptation', () => {
  const tables = [
    addict(['2 snakeweed']).do('store Ada all snakeweed'),
    addict(['2 shadebane']),
    addict(['2 snakeweed'], { temptedInDowntime: false }),
  ];
  expect(tables.map((table) => count(table.do('downtime 2d'), 'offered'))).toEqual([0, 0, 0]);
});
