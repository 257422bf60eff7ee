import { expect, test } from 'vitest';
import { plusOrMinus, reachOf } from './figures.ts';
import { columnFormat } from './variants-table.ts';

test('a margin covers both ends of a lopsided interval', () => {
  expect(plusOrMinus(reachOf({ mean: 0.25, low: 0.05, high: 1.201 }), 2)).toBe('±0.96');
  expect(plusOrMinus(reachOf({ mean: 9, low: 4.5, high: 10 }), 0)).toBe('±5');
});

test('a difference that rounds to nothing has no sign', () => {
  const { difference } = columnFormat([{ mean: 500, low: 400, high: 600 }], false);
  expect([0.2, -0.2, 12, -12].map((mean) => difference({ mean }))).toEqual(['0', '0', '+12', '-12']);
});
