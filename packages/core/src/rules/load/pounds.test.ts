import { expect, test } from 'vitest';
import { ada, load } from '../../testing/laden.ts';
import { given } from '../../testing/test-table.ts';
import { liftOf } from './limits.ts';

const { rules } = given().campaign;
const weighing = (lb, member = {}) => load(ada('pounds', { ...member, gear: [{ name: 'lump', lb }] }));

test.each([
  [10, 'medium', false, 100],
  [29, 'medium', false, 1400],
  [30, 'medium', false, 1600],
  [38, 'medium', false, 4800],
  [45, 'medium', false, 12_800],
  [31, 'large', false, 3680],
  [10, 'small', false, 75],
  [16, 'large', true, 690],
  [0, 'medium', false, 0],
])('Strength %d, %s (quadruped: %s) lifts %d lb', (str, size, quadruped, lift) => {
  expect(liftOf(str, { size, quadruped }, rules)).toEqual({ lift, stagger: 2 * lift, drag: 5 * lift });
});

test.each([
  [33, 0, 120],
  [33.1, 1, 80],
  [66, 1, 80],
  [67, 2, 80],
  [100, 2, 80],
  [100.1, 2, 0],
])('%d lb at Strength 10 are step %d, at pace %d', (lb, step, pace) => {
  expect(weighing(lb)).toMatchObject({ carried: lb, step, pace });
});

test.each([
  [20, 15],
  [30, 20],
  [40, 30],
  [50, 35],
  [60, 40],
])('speed %d is reduced to %d', (speed, reduced) => {
  expect(weighing(50, { speed }).pace).toBe(reduced * 4);
});

test('whoever staggers has no Dexterity bonus', () => {
  expect(weighing(150)).toMatchObject({ overloaded: true, maxDex: 0 });
});

test('small weights add up exactly, so a load on the limit is on it', () => {
  const table = ada('pounds', { gear: ['20 arrows', '30 potions', '1,350 sp'] });
  expect(load(table)).toMatchObject({ carried: 33, step: 0 });
  expect(load(table.do('pickup Ada 1 cp')).step).toBe(1);
});

test('a bag of holding weighs the same until it overflows', () => {
  // It has room for 250 lb, which is 25 stones of 500 coins.
  const table = ada('pounds', { gear: ['bag of holding', '12,500 gp'] });
  expect([load(table).carried, load(table.do('pickup Ada 50 gp')).carried]).toEqual([15, 16]);
});
