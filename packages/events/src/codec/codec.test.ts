import { describe, expect, test } from 'vitest';
import { Action } from '../log/action.ts';
import { Money } from '../notation/money.ts';
import { closed, optional, withDefault } from './closed.ts';
import { decode } from './problems.ts';
import { table } from './table.ts';
import { Flag, list, oneOf, Text, whole } from './values.ts';

const Potion = closed({
  saveDc: whole(0, 30),
  colour: oneOf('red', 'deep-blue'),
  fizzy: withDefault(Flag, false),
  price: optional(Money),
  tags: withDefault(list(Text), []),
});
const Shelf = table('potion', Potion);
const RED = { saveDc: 12, colour: 'red' };

const problems = (codec, document) =>
  decode(codec, document).left.map(({ path, message }) => `${path.join('.')}: ${message}`);

describe('a closed object', () => {
  test('fills in what is left out or left empty', () => {
    expect(decode(Potion, { ...RED, fizzy: null }).right).toEqual({
      ...RED,
      fizzy: false,
      price: null,
      tags: [],
    });
  });

  test('takes keys and values as people write them', () => {
    const written = { 'Save DC': '+12', colour: 'Deep Blue', fizzy: 'yes', price: 2, tags: 'rare' };
    expect(decode(Potion, written).right).toEqual({
      saveDc: 12,
      colour: 'deep-blue',
      fizzy: true,
      price: 200,
      tags: ['rare'],
    });
  });

  test.each([
    [{ saveDc: 12, color: 'red' }, 'color: unknown key "color"; did you mean "colour"?'],
    [{ colour: 'red' }, 'saveDc: "saveDc" is missing; it should be a whole number from 0 to 30'],
    [{ ...RED, 'save-dc': 3 }, 'save-dc: "saveDc" is given twice'],
    [{ ...RED, saveDc: 1.5 }, 'saveDc: expected a whole number from 0 to 30, but found 1.5'],
    [{ ...RED, saveDc: '' }, 'saveDc: expected a whole number from 0 to 30, but found ""'],
    [{ ...RED, colour: 'puce' }, 'colour: unknown choice "puce"; choose from red, deep-blue'],
    [{ ...RED, tags: ['a', []] }, 'tags.1: expected text, but found a list'],
    [
      { ...RED, price: '1'.repeat(2001) },
      'price: expected a price, such as 5 gp, but found over 2000 characters',
    ],
  ])('reports mistake %# once, with its place', (written, complaint) => {
    expect(problems(Potion, written)).toEqual([complaint]);
  });

  test('reports all mistakes at once', () => {
    expect(problems(Potion, { saveDc: 31, colour: 3, fizy: true })).toHaveLength(3);
  });
});

describe('a table', () => {
  test('files rows under ids, whatever their names', () => {
    const shelf = decode(Shelf, { "Giant's Brew": RED, ['__proto__']: RED, constructor: RED }).right;
    expect(shelf.ids).toEqual(['giants-brew', '__proto__', 'constructor']);
    expect(shelf.find('GIANT’S BREWS')).toBe('giants-brew');
    expect(shelf.lookUp('toString').left).toContain('unknown potion "toString"');
  });

  test.each([
    [
      { elixir: RED, elixer: { fizzy: true } },
      'elixer: unknown potion "elixer"; did you mean "elixir"? A new potion needs saveDc, colour',
    ],
    [{ 'red-eye': RED, 'Red Eye': RED }, 'Red Eye: the potion "Red Eye" is given twice'],
    [{ ' ': RED }, ' : a potion needs a name'],
  ])('refuses %j', (written, complaint) => {
    expect(problems(Shelf, written)).toEqual([complaint]);
  });
});

test('a tagged value is judged only as the kind that it says it is', () => {
  expect(problems(Action, { type: 'wait', seconds: 'soon' })).toEqual([
    'seconds: expected a whole number, but found "soon"',
  ]);
  expect(problems(Action, { type: 'wiat' })).toEqual([': unknown action "wiat"; did you mean "wait"?']);
});
