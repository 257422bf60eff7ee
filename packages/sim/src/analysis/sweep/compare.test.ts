import { describe, expect, test } from 'vitest';
import { scenarioOf } from '../../testing/scenarios.ts';
import { oddsOf } from '../odds/odds.ts';
import { parseAxis } from './axis.ts';
import { cellName, cellsOf, findCell } from './cells.ts';
import { compareCells } from './compare.ts';

const night = scenarioOf({
  party: ['Ada'],
  script: ['sleep Ada 6h'],
  measure: ['Ada.fatigue == fatigued'],
  variants: { printed: {}, hardy: { 'party.Ada.saves.fort': 4 } },
});
const crossed = cellsOf(night, [parseAxis('sleep.dc=20,22').right]).right;
const alone = (written) => [{ changes: [], scenario: scenarioOf(written) }];

describe('variants crossed with a path', () => {
  test('are held against any cell, and stay in their order', async () => {
    const baseline = findCell(crossed, ['Hardy', 'sleep.dc=20']).right;
    const { results } = (await compareCells(crossed, { exact: true, baseline })).right;
    expect(results.map((result) => [cellName(result), result.figures[0].difference?.fraction])).toEqual([
      ['printed, sleep.dc=20', '1/5'],
      ['printed, sleep.dc=22', '3/10'],
      ['hardy, sleep.dc=20', undefined],
      ['hardy, sleep.dc=22', '1/10'],
    ]);
  });

  test('have no baseline that is none of them', () => {
    expect(findCell(crossed, ['hardi']).left).toContain('did you mean "hardy"');
    expect(findCell(crossed, ['sleep.dc=21']).left).toContain('no cell has sleep.dc=21');
    expect(findCell(crossed, ['hardy', 'printed']).left).toContain('no cell is');
  });

  test.each([{ exact: true }, { runs: 100 }])(
    'give the baseline and what else is done when cancelled, with %o',
    async (settings) => {
      const signal = { aborted: false };
      let done = 0;
      const onProgress = () => (signal.aborted = ++done === 2);
      const { results, unfinished } = (
        await compareCells(crossed, { ...settings, baseline: 3 }, { signal, onProgress })
      ).right;
      expect([results.map(cellName), unfinished]).toEqual([
        ['printed, sleep.dc=20', 'hardy, sleep.dc=22'],
        2,
      ]);
      expect(results[0].figures[0].difference.mean).toBeGreaterThan(0);
    },
  );
});

describe('by day', () => {
  const habit = (days, rest = []) => ({
    party: [{ name: 'Ada', addictedTo: 'barbarians-blood', abilities: { con: 5 } }, 'Bo'],
    script: [{ repeat: days, do: ['dose Bo barbarians-blood', 'downtime 1d'] }, ...rest],
    measure: [
      'Ada.abilities.con',
      'ever(Bo.drugs.barbarians-blood.buzzed)',
      'Bo.hp given Ada.alive',
      'Bo.tempHp',
    ],
  });

  test('exact odds of a day are those of the story cut off there', async () => {
    const [{ figures }] = (await compareCells(alone(habit(3)), { exact: true, days: 4 })).right.results;
    for (const day of [0, 1, 2, 3, 4]) {
      const cut = oddsOf(scenarioOf(habit(Math.min(day, 3)))).right.measures;
      expect(figures.map(({ byDay }) => byDay[day].fraction)).toEqual(cut.map(({ mean }) => mean.fraction));
    }
  });

  test('a batch’s figures of a day are those of the story cut off there, even inside one long action', async () => {
    const figuresOf = async (written, days) =>
      (await compareCells(alone(written), { runs: 150, days })).right.results[0].figures;
    const whole = await figuresOf(habit(1, ['downtime 4d']), 5);
    for (const day of [2, 3, 5]) {
      const cut = await figuresOf(habit(1, [`downtime ${day - 1}d`]));
      expect(whole.map(({ byDay }) => [byDay[day].mean, byDay[day].runs])).toEqual(
        cut.map(({ mean, runs }) => [mean, runs]),
      );
    }
  });

  test.each([{ exact: true }, { runs: 1 }])(
    'the clock is read on the day, between timers, with %o',
    async (settings) => {
      const cells = alone({ party: ['Ada'], script: ['wait 60h'], measure: ['clock.hours'] });
      const [{ figures }] = (await compareCells(cells, { ...settings, days: 3 })).right.results;
      expect(figures[0].byDay.map(({ mean }) => mean)).toEqual([0, 24, 48, 60]);
    },
  );
});

test('a story that looks too large is given up long before its budget is spent', () => {
  let spent = 0;
  const story = scenarioOf({
    party: [{ name: 'Ada', hp: 60, abilities: { con: 18 }, addictedTo: 'shadebane' }],
    script: ['downtime 1000d'],
    measure: ['Ada.abilities.wis'],
  });
  expect(oddsOf(story, { onProgress: (steps) => (spent = steps) }).left).toMatchObject({
    kind: 'too-large',
    isForecast: true,
  });
  expect(spent).toBeLessThan(200_000);
});
