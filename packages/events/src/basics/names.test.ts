import { expect, test } from 'vitest';
import { counted, NameIndex, nearestName } from './names.ts';

const NAMES = ['torch', 'short-sword', 'barbarians-blood', 'Zoë', 'knife', 'Mile', 'Miles'];

test.each([
  ['TORCHES', 'torch'],
  ['Short Swords', 'short-sword'],
  ['shortsword', 'short-sword'],
  ['Barbarian’s Blood', 'barbarians-blood'],
  ['Zoe\u0308', 'Zoë'],
  ['knives', 'knife'],
  ['mile', 'Mile'],
  ['miles', 'Miles'],
  ['sword', undefined],
])('"%s" names %s', (text, name) => {
  expect(new NameIndex(NAMES).find(text)).toBe(name);
});

test.each([
  ['troch', 'torch'],
  ['blood', 'barbarians-blood'],
  ['wheelbarrow', undefined],
])('the name nearest to "%s" is %s', (text, name) => {
  expect(nearestName(text, NAMES)).toBe(name);
});

test('a count takes the right number', () => {
  expect([counted(1, 'torch'), counted(1200, 'torch')]).toEqual(['1 torch', '1,200 torches']);
});
