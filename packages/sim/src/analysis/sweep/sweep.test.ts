import { describe, expect, test } from 'vitest';
import { scenarioOf } from '../../testing/scenarios.ts';
import { sample } from '../batch/driver.ts';
import { oddsOf } from '../odds/odds.ts';
import { combinationsOf, parseAxis } from './axis.ts';
import { cellOf } from './cells.ts';
import { nudgesOf } from './nudges.ts';
import { exactResults, idlePaths, sampledResults } from './results.ts';
import { tuningOf } from './tuning.ts';

const night = scenarioOf({ party: ['Ada'], script: ['sleep Ada 6h'], measure: ['Ada.fatigue == fatigued'] });
const habit = scenarioOf({
  party: [{ name: 'Ada', saves: { fort: 3 } }],
  script: [{ repeat: 6, do: ['dose Ada abyss-dust', 'downtime 1d'] }],
  measure: ['ever(Ada.drugs.abyss-dust.addicted)'],
});

const cellsOf = (scenario, ...vary) =>
  combinationsOf(vary.map((text) => parseAxis(text).right)).right.map(
    (changes) => cellOf(scenario, changes).right,
  );
const sampled = async (cells, runs) =>
  sampledResults(
    cells,
    (
      await sample(
        cells.map(({ scenario }) => scenario),
        { runs },
      )
    ).right,
  );
const exact = (cells) =>
  exactResults(
    cells,
    cells.map(({ scenario }) => oddsOf(scenario).right),
  );

describe('an axis', () => {
  test.each([
    ['8..11', [8, 9, 10, 11]],
    ['2..-1', [2, 1, 0, -1]],
    ['100..350:100', [100, 200, 300]],
    ['0.1..0.3 by 0.1', [0.1, 0.2, 0.3]],
    ['4h..8h:2', ['4h', '6h', '8h']],
    ['1..2 hours', ['1 hours', '2 hours']],
    ['1..2,2,10', [1, 2, 10]],
    ['true,false', [true, false]],
    ['[],[+2 attack, -1 ac]', [[], ['+2 attack', '-1 ac']]],
  ])('reads %s', (text, values) => expect(parseAxis(`x=${text}`).right).toEqual({ path: 'x', values }));

  test.each([
    ['x', 'write PATH='],
    ['x=1..', 'not a range'],
    ['x=1h..2d', 'not a range'],
    ['x=1..5:0', 'step of 0'],
    ['x=1..1000000000', '2,000 cells'],
  ])('refuses %s', (text, message) => expect(parseAxis(text).left).toContain(message));
});

test('each point of DC is exactly one face of the d20', () => {
  const figures = exact(cellsOf(night, 'sleep.dc=20..22')).map((cell) => cell.figures[0]);
  expect(figures.map(({ fraction, difference }) => [fraction, difference?.fraction])).toEqual([
    ['13/20', undefined],
    ['7/10', '1/20'],
    ['3/4', '1/10'],
  ]);
});

test('for neighbouring DCs, pairing needs at least eight times fewer runs than independent batches', async () => {
  const cells = cellsOf(habit, 'drugs.abyss-dust.addictionDc=13,14');
  const [first, second] = (await sampled(cells, 10_000)).map(({ figures }) => figures[0]);
  const squared = ({ low, high }) => (high - low) ** 2;
  expect((squared(first) + squared(second)) / squared(second.difference)).toBeGreaterThan(8);
  const { mean } = exact(cells)[1].figures[0].difference;
  expect(second.difference.low).toBeLessThan(mean);
  expect(second.difference.high).toBeGreaterThan(mean);
});

test('a path that changes nothing is found, beside one that does', async () => {
  const cells = cellsOf(night, 'sleep.dc=20,22', 'drugs.snakeweed.dc=5,6');
  expect(idlePaths(await sampled(cells, 200))).toEqual(['drugs.snakeweed.dc']);
  expect(idlePaths(exact(cells))).toEqual(['drugs.snakeweed.dc']);
});

test('no path is said to change nothing when no run was kept', async () => {
  const never = scenarioOf({ ...night.document, measure: ['Ada.hp given not Ada.alive'] });
  expect(idlePaths(await sampled(cellsOf(never, 'sleep.dc=20,22'), 50))).toEqual([]);
});

test('the numbers that a scenario uses are nudged, and no others', () => {
  const nudges = nudgesOf(habit).map(({ changes: [{ path }], from, to }) => `${path} ${from} → ${to}`);
  expect(nudges).toEqual(
    expect.arrayContaining([
      'drugs.abyss-dust.addictionDc 13 → 14',
      'drugs.abyss-dust.withdrawal 2 str damage → 3 str damage',
      'addiction.withdrawalEvery 24h → 26h',
      'party.Ada.abilities.con 10 → 12',
    ]),
  );
  expect(nudges.filter((nudge) => /shadebane|jetLag|compulsion/u.test(nudge))).toEqual([]);
});

describe('tuning', () => {
  const curve = (...means) =>
    means.map((mean, value) => ({
      changes: [{ path: 'x', value }],
      figures: [{ mean, low: mean - 0.01, high: mean + 0.01 }],
    }));
  const values = (candidates) => candidates.map(({ value }) => value);

  test('finds the nearest value of a curve that rises and falls, and names the other crossing', () => {
    const { best, neighbours, rivals, reachable } = tuningOf(curve(0.1, 0.51, 0.9, 0.495, 0.2), 0.5);
    expect([best.value, values(neighbours), values(rivals), reachable]).toEqual([3, [2, 4], [1], true]);
  });

  test('takes the edge of a flat stretch', () => {
    expect(tuningOf(curve(0.2, 0.2, 0.2, 0.4), 0.25).best.value).toBe(2);
  });

  test('neither trusts nor rules out a value with too few runs', () => {
    const results = curve(0.1, 0.3, 0.5);
    results[2].figures = [{ mean: 0.5, low: NaN, high: NaN, runs: 1, noInterval: 'too-few-runs' }];
    const { best, rivals, reachable } = tuningOf(results, 0.5);
    expect([best.value, values(rivals), reachable]).toEqual([1, [2], true]);
  });

  test('knows a target that is out of reach', () => {
    expect(tuningOf(curve(0.1, 0.3, 0.2), 0.5)).toMatchObject({ best: { value: 1 }, reachable: false });
  });
});

test('a length of time that is nudged keeps its grammar', () => {
  const nap = scenarioOf({ party: ['Ada'], let: { rest: '1 day' }, script: ['wait $rest'] });
  expect(nudgesOf(nap).find(({ from }) => from === '1 day').to).toBe('2 days');
});

test('of spells a day, only those of the caster’s own level are nudged', () => {
  const party = [{ name: 'Ada', class: 'cleric', level: 2 }];
  const nudges = nudgesOf(scenarioOf({ party, script: ['damage Ada 3', 'cast Ada cure-light-wounds Ada'] }));
  const ofSpells = nudges.filter(({ changes: [{ path }] }) => path === 'classes.cleric.spellsPerDay');
  expect(ofSpells.map(({ from }) => from)).toEqual(['4', '2']);
});
