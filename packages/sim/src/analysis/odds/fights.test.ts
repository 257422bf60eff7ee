import { expect, test } from 'vitest';
import { scenarioOf } from '../../testing/scenarios.ts';
import { oddsOf } from './odds.ts';

const chance = (measure, written) =>
  oddsOf(scenarioOf({ ...written, measure: [measure] })).right.measures[0].mean.fraction;

// Any hit fells it, and any hit of its own fells a character.
const midge = { hp: 1, ac: 11, attack: 0, damage: 30 };

test('a duel of two rounds, with hits on 1 in 2 and 1 in 4', () => {
  // First: 1/2 + 1/2 × 3/4 × 1/2. Second: 3/4 of that.
  expect(
    chance('fights.won', {
      rules: { monsters: { midge }, combat: { longestFight: 2 } },
      party: [{ name: 'Ada', ac: 16 }],
      script: ['fight Ada 1 midge distance=10 surprised=nobody'],
    }),
  ).toBe('77/128');
});

test.each([
  // At 120 ft she needs 13, and at 60 ft 11: 1 − 3/5 × 1/2.
  [0, '7/10'],
  // With +6 and +1 she misses on 6 and 11 faces, and then on 4 and 9: 1 − 2,376 / 160,000.
  [6, '19703/20000'],
])('an archer of base attack %i has two rounds at a foe that closes from 120 ft', (attack, expected) => {
  expect(
    chance('fights.won', {
      rules: { monsters: { midge }, combat: { longestFight: 2, partyActsFirst: '6 in 6' } },
      party: [{ name: 'Ada', attack, gear: ['longbow', '20 arrows'] }],
      script: ['fight Ada 1 midge distance=120 surprised=nobody'],
    }),
  ).toBe(expected);
});

test.each([
  // Two chances of 1 in 10.
  [[], '19/100'],
  // Bo's first aid works on 6 faces: 1 − (7/10 × 9/10)².
  [['Bo'], '6031/10000'],
])('at −8 hit points, with %j by', (others, expected) => {
  const party = [{ name: 'Ada', hp: 10 }, ...others];
  expect(chance('Ada.alive', { party, script: ['damage Ada 18', 'wait 12h'] })).toBe(expected);
});

test.each([
  // She loses the check half the time, and then 10 ft or more on 11 faces; or 9 ft on 12.
  [120, 'opposed-checks', '11/40'],
  [121, 'opposed-checks', '3/10'],
  [120, 'none', '0/1'],
])('a round of a chase from 10 ft, by pace %i and with luck %s', (pace, chaseLuck, expected) => {
  expect(
    chance('fights.caught', {
      rules: {
        monsters: { midge: { ...midge, pace } },
        rulings: { chaseLuck },
        chase: { longestRun: 1 },
        combat: { longestFight: 1 },
      },
      party: ['Ada'],
      script: ['flee Ada 1 midge distance=10 surprised=nobody outdoors'],
    }),
  ).toBe(expected);
});
