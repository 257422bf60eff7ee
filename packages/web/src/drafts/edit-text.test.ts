import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { withSetting } from './edit-text.ts';

test('a setting goes under the keys as the user spelt them, and comments stay', () => {
  const text = "rules:\n  Drugs:\n    Barbarian's Blood:\n      addiction dc: 8 # too kind?\n";
  const path = ['rules', 'drugs', 'barbarians-blood', 'addictionDc'];
  expect(withSetting(text, path, 12)).toBe(text.replace('8', '12'));
});

test('missing and empty keys are made on the way', () => {
  const text = withSetting('party: [Ada]\nrules:\n', ['rules', 'sleep', 'dc'], 18);
  expect(parse(text)).toEqual({ party: ['Ada'], rules: { sleep: { dc: 18 } } });
});

test('a change under an alias leaves its anchor alone', () => {
  const text = withSetting('a: &same { dc: 1, price: 2 }\nb: *same\n', ['b', 'dc'], 5);
  expect(parse(text)).toEqual({ a: { dc: 1, price: 2 }, b: { dc: 5, price: 2 } });
});

test('a change on an anchor, or under a merge, reaches only its own place', () => {
  const text = 'a: &same { dc: &dc 1, save: { dc: 2, kind: fort } }\nb: { <<: *same }\nc: *dc\n';
  const row = { dc: 1, save: { dc: 2, kind: 'fort' } };
  const after = (path: string[], value: number) => parse(withSetting(text, path, value), { merge: true });
  expect(after(['a', 'dc'], 5)).toEqual({ a: { ...row, dc: 5 }, b: row, c: 1 });
  expect(after(['b', 'save', 'dc'], 5)).toEqual({
    a: row,
    b: { dc: 1, save: { dc: 5, kind: 'fort' } },
    c: 1,
  });
});

test('JSON stays JSON', () => {
  const text = withSetting('{"party": ["Ada"]}', ['rules', 'sleep', 'dc'], 18);
  expect(JSON.parse(text)).toEqual({ party: ['Ada'], rules: { sleep: { dc: 18 } } });
});

test('a value can change its kind', () => {
  const text = withSetting('buzz: "5"\nlist: [a]\n', ['buzz'], 6);
  expect(parse(withSetting(text, ['list'], 'b: c'))).toEqual({ buzz: 6, list: 'b: c' });
});
