import { unwrap } from '@tallystone/events';
import * as E from 'fp-ts/lib/Either.js';
import { expect, test } from 'vitest';
import { readRulebook } from './index.ts';

const rulesWith = (...patches) => unwrap(readRulebook(...patches));

test('variants share the parts that they leave alone', () => {
  const items = { items: { anvil: { lb: 100 } } };
  const [first, second] = [12, 13].map((dc) =>
    rulesWith(items, { drugs: { shadebane: { addictionDc: dc } } }),
  );
  expect([first, second].map(({ drugs }) => drugs.get('shadebane').addictionDc)).toEqual([12, 13]);
  expect(second.items).toBe(first.items);
  expect(second.load).toBe(first.load);
});

test('a dose is worth what its drug costs in each variant', () => {
  const worthAt = (price) => rulesWith({ drugs: { shadebane: { price } } }).items.get('shadebane').value;
  expect(['3 gp', '7 gp', '3 gp'].map(worthAt)).toEqual([300, 700, 300]);
});

test('a load system that names an item is checked against each variant’s own catalogue', () => {
  const load = { load: { 'stone-odd': { containers: { hod: 2 } } } };
  expect(E.isRight(readRulebook(load, { items: { hod: { lb: 5, holds: 20 } } }))).toBe(true);
  expect(readRulebook(load).left[0].message).toContain('unknown item "hod"');
});
