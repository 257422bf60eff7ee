import fc from 'fast-check';
import * as E from 'fp-ts/lib/Either.js';
import { describe, expect, test } from 'vitest';
import { formatAmount, parseAmount } from '../notation/amount.ts';
import { formatDuration, parseDuration, parseRolledDuration, spellDuration } from '../notation/duration.ts';
import { parseEffectLine } from '../notation/effect-line.ts';
import { plainFormula } from '../notation/formula.ts';
import { formatMoney, parseMoney } from '../notation/money.ts';

const dice = (count, sides, plus = 0, times = 1) => ({ count, sides, plus, times });
const fixed = (value) => dice(0, 0, value);
const modifier = (stat, sign, amount) => ({
  kind: 'modifier',
  stat,
  sign,
  amount: plainFormula(amount),
  type: null,
  scope: null,
});
const damage = (to, amount) => ({ kind: 'damage', to, amount: plainFormula(amount) });
const doseEffect = (text) => E.map(({ effects }) => effects[0])(parseEffectLine(text));
const withdrawalEffect = (text) => E.map(({ effects }) => effects[0])(parseEffectLine(text, true));

describe.each([
  {
    name: 'an amount',
    parse: parseAmount,
    good: {
      '1,200': fixed(1200),
      d6: dice(1, 6),
      '2D4 + 1': dice(2, 4, 1),
      '1d4−1': dice(1, 4, -1),
      '1d6–1': dice(1, 6, -1),
      '1/2 d8': dice(1, 4),
      '¼d8+1': dice(1, 2, 1),
      '3d6 × 100': dice(3, 6, 0, 100),
    },
    bad: {
      '1 2': 'not a number',
      '1,5': 'not a number',
      '1d6x0': 'not a number',
      '0d6': 'at least one die',
      '101d6': 'more than 100 dice',
      '1d4-99999999': 'more than',
    },
  },
  {
    name: 'a duration',
    parse: parseDuration,
    good: {
      '6.5h': 23_400,
      '1h30m': 5400,
      '10 Minutes': 600,
      '3 turns': 1800,
      '2 rounds': 12,
      '2d': 172_800,
      '1d 4h': 100_800,
    },
    bad: {
      8: 'not a duration',
      '6,5h': 'not a duration',
      '3 huors': 'did you mean "hours"',
      '1d4 hours': 'looks like dice',
      '3651d': '3650 days',
    },
  },
  {
    name: 'a rolled duration',
    parse: parseRolledDuration,
    good: {
      '3d4 hours': { amount: dice(3, 4), unit: 3600 },
      '1d4+1 turns': { amount: dice(1, 4, 1), unit: 600 },
      '1d3h': { amount: dice(1, 3), unit: 3600 },
      '2d': { amount: fixed(1), unit: 172_800 },
    },
    bad: { '1d4': 'needs a unit', 3: 'needs a unit', '100d100 weeks': '3650 days' },
  },
  {
    name: 'a price',
    parse: parseMoney,
    good: { '5 gp': 500, '2SP': 20, '1,250': 125_000, '0.07 gp': 7 },
    bad: { '5 florins': 'not a price', '-1': 'not a price', '1,5 gp': 'not a price' },
  },
  {
    name: 'an effect of a dose',
    parse: doseEffect,
    good: {
      '+2 attack': modifier('attack', 1, fixed(2)),
      '+2 damage': modifier('damage', 1, fixed(2)),
      '−1d4 Wisdom': modifier('wis', -1, dice(1, 4)),
      '-4 on all action checks': modifier('action-checks', -1, fixed(4)),
      '+1 to Will saves': modifier('will', 1, fixed(1)),
      '2d4 temporary hit points': modifier('temporary-hp', 1, dice(2, 4)),
      'sickens undead DC 12': modifier('sickens-undead', 1, fixed(12)),
      '+2 alchemical bonus to Str': { ...modifier('str', 1, fixed(2)), type: 'alchemical' },
      '-2 saves against illusions or fear': { ...modifier('saves', -1, fixed(2)), scope: 'illusion fear' },
      '1d6 nonlethal damage': damage('nonlethal', dice(1, 6)),
      '2d6 damage': damage('hp', dice(2, 6)),
      'half pace': modifier('pace-factor', 1, fixed(50)),
      '2 con damage': damage('con', fixed(2)),
      '1d4 Con dmg': damage('con', dice(1, 4)),
      '1d6 hp damage': damage('hp', dice(1, 6)),
    },
    bad: {
      '2 str': 'needs a sign: +2 str or -2 str; for damage, write 2 str damage',
      '1d6 fire damage': 'no types such as fire, so write 1d6 damage',
      '2 sanity drain': 'unknown thing to damage "sanity"',
      '+2 atack': 'did you mean "attack"',
      '+2 alchemcal str': 'did you mean "alchemical"',
      '+2 ac against orcs': 'only saves and checks',
      '1d6 + 1d4 damage': 'one roll',
      '-2 temp hp': 'cannot be negative',
    },
  },
  {
    name: 'an effect of withdrawal',
    parse: withdrawalEffect,
    good: {
      '2 Str': damage('str', fixed(2)),
      '-1d6 con': modifier('con', -1, dice(1, 6)),
      '-2 hp': damage('hp', fixed(2)),
      '-1 action checks': modifier('action-checks', -1, fixed(1)),
    },
    bad: { '2 luck': 'unknown thing to modify "luck"' },
  },
])('$name', ({ parse, good, bad }) => {
  test.each(Object.entries(good))('can be "%s"', (text, value) => {
    expect(parse(text)).toEqual(E.right(value));
  });

  test.each(Object.entries(bad))('cannot be "%s"', (text, complaint) => {
    expect(parse(text).left).toContain(complaint);
  });

  test('cut up at random gives a message, or a value that JSON can hold', () => {
    const sample = fc.constantFrom(...Object.keys(good), '9'.repeat(400));
    fc.assert(
      fc.property(sample, sample, fc.nat(8), fc.nat(8), (a, b, end, start) => {
        const result = parse(a.slice(0, end) + b.slice(start));
        expect(JSON.parse(JSON.stringify(result))).toEqual(result);
      }),
      { numRuns: 300 },
    );
  });
});

test('durations and amounts are read back from their own text', () => {
  const amount = fc.tuple(
    fc.integer({ min: 1, max: 9 }),
    fc.integer({ min: 1, max: 100 }),
    fc.integer({ min: -9, max: 9 }),
    fc.integer({ min: 1, max: 100 }),
  );
  fc.assert(
    fc.property(fc.nat(99 * 86_400), amount, (seconds, parts) => {
      expect(parseDuration(formatDuration(seconds))).toEqual(E.right(seconds));
      expect(parseDuration(spellDuration(seconds))).toEqual(E.right(seconds));
      expect(parseAmount(formatAmount(dice(...parts)))).toEqual(E.right(dice(...parts)));
    }),
  );
});

test('money is shown in gold', () => {
  expect(formatMoney(125_020)).toBe('1,250.2 gp');
});
