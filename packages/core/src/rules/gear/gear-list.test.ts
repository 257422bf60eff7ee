import * as E from 'fp-ts/lib/Either.js';
import { expect, test } from 'vitest';
import { standingOf } from '../../campaign/story/standing.ts';
import { Scene } from '../../kernel/story/scene.ts';
import { ada, load } from '../../testing/laden.ts';
import { given } from '../../testing/test-table.ts';
import { parseLot } from './lots.ts';
import { itemName } from './names.ts';

const { rules } = given().campaign;
const withGear = (...gear) => ada('stone-odd', { gear });

test.each([
  ['6 torches', 'torch', 6],
  ['1,200 gp', 'gp', 1200],
  ['1200gp', 'gp', 1200],
  ['Torch x3', 'torch', 3],
  ['3 x Torch', 'torch', 3],
  ['arrows (20)', 'arrow', 20],
  ['a rope', 'rope', 1],
  ['Chain Mail', 'chainmail', 1],
  ['leather armor', 'leather', 1],
  ['10-foot pole', 'pole', 1],
  ['2 10-foot poles', 'pole', 2],
  ['thieves’ tools', 'thieves-tools', 1],
  ['2 halfling bodies', 'halfling-body', 2],
  ["2 barbarian's blood", 'barbarians-blood', 2],
])('reads "%s"', (text, item, count) => {
  expect(parseLot(text, rules)).toEqual(E.right({ item, count, stowed: false }));
});

test('every item reads back from the name that a story gives it', () => {
  for (const item of rules.items.ids) {
    for (const count of [1, 3])
      expect(parseLot(itemName(item, count, rules), rules)).toEqual(E.right({ item, count, stowed: false }));
  }
});

test('a number that YAML split at its comma is put together again', () => {
  expect(withGear('rope', 1, '200 gp').read('Ada.gold')).toBe(1200);
});

test.each([
  ['stone-odd', 2],
  ['stone-3e', 3],
  ['stone-5e', 2],
  ['stow-and-load', 6],
  ['pounds', 30],
  ['jdims', 1],
])('a weight in pounds is enough under %s', (system, carried) => {
  const table = given({ rules: { load: { system }, items: { 'jade idol': { lb: 30 } } } });
  expect(load(table.do('pickup Ada jade idol')).carried).toBe(carried);
});

test('an inline item with a value is treasure, and one can be like another', () => {
  const { campaign } = withGear(
    { name: 'Jade Idol', lb: 30, value: 400 },
    { name: 'ruby', like: 'gem', value: 900, count: 3 },
  );
  expect(campaign.rules.items.get('jade-idol')).toMatchObject({ lb: 30, value: 40_000, treasure: true });
  expect(campaign.rules.items.get('ruby')).toMatchObject({
    kind: 'gem',
    value: 90_000,
    treasure: true,
    aliases: [],
  });
  expect(campaign.character(0).gear.stacks[1]).toMatchObject({ item: 'ruby', count: 3 });
});

test('__proto__ is a name like any other', () => {
  expect(load(withGear({ name: '__proto__', lb: 30 })).carried).toBe(2);
});

test.each([
  [['rope', 'longswrd'], 'gear.1: unknown item "longswrd"; did you mean "longsword"?'],
  [[{ name: 'idol' }], 'a new item needs "lb" or "like"'],
  [[{ name: 'idol', lb: -1 }], 'gear.0.lb: expected a number'],
  [[{ name: 'idol', lb: 3, valeu: 4 }], 'did you mean "value"'],
  [[{ name: 'idol', like: 'gemm' }], 'did you mean "gem"'],
  [
    [
      { name: 'idol', lb: 3 },
      { name: 'idol', lb: 4 },
    ],
    'another weight or value',
  ],
  [[{ name: 'gem', value: 500 }], 'like: gem'],
])('refuses %j', (gear, message) => {
  expect(() => withGear(...gear)).toThrow(message);
});

test('starting gear without room is pointed out, not refused', () => {
  const { state, rules: inForce } = withGear('belt pouch', '100 gp').campaign;
  expect(standingOf(0, new Scene(state, inForce))).toContain('no room for 25 gp');
});
