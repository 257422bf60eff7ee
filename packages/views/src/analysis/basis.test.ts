import { expect, test } from 'vitest';
import { rulesLine } from './basis.ts';

const lineOf = (changes, more) => rulesLine({ title: '', seed: '', changes, ...more });
const MANY = [
  'the variant “hard”',
  ...['rope', 'torch', 'oil'].map((item) => `items.${item}.lb=2`),
  'items.anvil (new)',
  'monsters.newt (new)',
  'monsters.eft (new)',
  'sleep.dc=15',
];

test('a few changes are listed, and more are counted by section', () => {
  expect(lineOf(MANY.slice(1, 3))).toBe('Changed: items.rope.lb=2; items.torch.lb=2.');
  expect(lineOf(MANY)).toBe(
    'Changed: the variant “hard”; items (1 new, 3 changes); monsters (2 new); sleep.dc=15.',
  );
});

test('the system in force is named, though it is new too', () => {
  expect(lineOf([...MANY.slice(1, 5), 'load.systems.panniers (new)', 'load.system=panniers'])).toBe(
    'Changed: items (1 new, 3 changes); load.systems.panniers (new); load.system=panniers.',
  );
});

test('changes that are in words are counted by their paths', () => {
  const paths = MANY.slice(1);
  const words = paths.map((path) => path.replaceAll('.', ' '));
  expect(lineOf(words, { paths })).toBe('Changed: items (1 new, 3 changes); monsters (2 new); sleep dc=15.');
});
