// The shipped rules' exact odds, against arithmetic that knows nothing of the engine.
import { expect, test } from 'vitest';
import { scenarioOf } from '../../testing/scenarios.ts';
import { oddsOf } from './odds.ts';

function mean(script, measure, member = {}, use = []) {
  const rules = { use, rulings: { missedNight: 'ignored' } };
  return oddsOf(
    scenarioOf({ party: [{ name: 'Ada', hp: 60, ...member }], rules, script, measure: [measure] }),
  ).right.measures[0].mean.decimal;
}

const saves = (dc, bonus = 0) => Math.min(19, Math.max(1, 21 - dc + bonus)) / 20;
const checks = (dc, bonus = 0) => Math.min(20, Math.max(0, 21 - dc + bonus)) / 20;
const sum = (values) => values.reduce((so, value) => so + value, 0);

test.each([
  ['human', 0],
  ['dwarf', 2],
  ['halfling', 1],
])('spider venom costs a %s two chances at 1d4 Str', (race, bonus) => {
  const lost = mean(['expose Ada medium-spider-venom', 'wait 1m'], 'Ada.abilityDamage.str', { race });
  expect(lost).toBeCloseTo(2 * (1 - saves(14, bonus)) * 2.5, 9);
});

test('filth fever is over in four days only after an onset of one or two, and enough passes', () => {
  // From Con 18 the first 1d3 leaves +3, +3 or +2, and a failed save takes 1d3 more.
  const passAt = (con) => saves(12, Math.floor((con - 10) / 2));
  const overD3 = (chance) => sum([1, 2, 3].map(chance)) / 3;
  const cured = (con, days, inARow) => {
    if (inARow === 2 || days === 0) return Number(inARow === 2);
    return (
      passAt(con) * cured(con, days - 1, inARow + 1) +
      (1 - passAt(con)) * overD3((lost) => cured(con - lost, days - 1, 0))
    );
  };
  const stillIll =
    (1 - passAt(18)) * (1 - overD3((onset) => overD3((lost) => cured(18 - lost, 4 - onset, 0))));
  expect(
    mean(['expose Ada filth-fever', 'wait 4d'], 'Ada.conditions.filth-fever', { abilities: { con: 18 } }),
  ).toBeCloseTo(stillIll, 9);
});

test('four hours of cold', () => {
  const script = ['expose Ada cold', 'wait 4h'];
  const fails = [15, 16, 17, 18].map((dc) => 1 - saves(dc));
  expect(mean(script, 'Ada.nonlethal')).toBeCloseTo(3.5 * sum(fails), 9);
  expect(mean(script, 'Ada.fatigue == none')).toBeCloseTo(
    fails.reduce((so, fail) => so * (1 - fail), 1),
    9,
  );
});

test('thirst starts after a day and Con hours, and hunger after three days', () => {
  const member = { abilities: { con: 12 } };
  const expected = 3.5 * sum([10, 11, 12].map((dc) => 1 - checks(dc, 1)));
  expect(mean(['expose Ada thirst', 'wait 38h'], 'Ada.nonlethal', member)).toBeCloseTo(expected, 9);
  expect(mean(['expose Ada hunger', 'wait 5d'], 'Ada.nonlethal', member)).toBeCloseTo(expected, 9);
});

test('the ninth hour of a march is a DC 12 check', () => {
  expect(mean(['march 8h'], 'Ada.nonlethal')).toBe(0);
  expect(mean(['march 9h'], 'Ada.nonlethal')).toBeCloseTo(3.5 * (1 - checks(12)), 9);
});

test('exhaustion’s disadvantage squares the chance of a save', () => {
  const script = [...Array(3).fill('expose Ada exhaustion'), 'expose Ada mindfire'];
  expect(mean(script, 'Ada.conditions.mindfire', {}, ['exhaustion-5e'])).toBeCloseTo(1 - saves(12) ** 2, 9);
});

test('each drink past the limit sickens for an hour', () => {
  const after = (hours) =>
    mean(
      [...Array(5).fill('dose Ada drink'), `wait ${hours}h`],
      'Ada.conditions.sickened',
      { abilities: { con: 12 } },
      ['drink'],
    );
  expect([after(1.5), after(2)]).toEqual([1, 0]);
});

test('opium’s save comes after its bonus and its damage', () => {
  const addicted = sum([1, 2, 3, 4].map((lost) => 1 - saves(20, 2 + Math.floor((4 - lost) / 2)))) / 4;
  expect(
    mean(['dose Ada opium'], 'Ada.drugs.opium.addicted', { abilities: { con: 14 } }, ['pathfinder-drugs']),
  ).toBeCloseTo(addicted, 9);
});
