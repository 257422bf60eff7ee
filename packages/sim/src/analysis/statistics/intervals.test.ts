import seedrandom from 'seedrandom';
import { describe, expect, test } from 'vitest';
import { Histogram } from './histogram.ts';
import { differenceEstimate, meanEstimate, shareEstimate } from './intervals.ts';
import { Moments } from './moments.ts';
import { Pairing } from './pairing.ts';
import { Tally } from './tally.ts';

function momentsOf(values) {
  const moments = new Moments();
  for (const value of values) moments.add(value);
  return moments;
}

const hitsIn = (runs, hits) => momentsOf(Array.from({ length: runs }, (_, run) => Number(run < hits)));
const holds = ({ low, high }, truth) => low <= truth && truth <= high;

/** How often the interval holds a chance, summed over the binomial distribution. */
function exactCoverage(estimate, runs, chance) {
  let [covered, mass] = [0, (1 - chance) ** runs];
  for (let hits = 0; hits <= runs; hits++) {
    if (mass > 1e-9 && holds(estimate(hitsIn(runs, hits)), chance)) covered += mass;
    mass *= ((runs - hits) / (hits + 1)) * (chance / (1 - chance));
  }
  return covered;
}

function sampledCoverage(truth, estimateWith) {
  const random = seedrandom.alea('coverage');
  return (
    Array.from({ length: 1500 }, () => estimateWith(random)).filter((one) => holds(one, truth)).length / 1500
  );
}

describe('a share', () => {
  test('has Wilson’s interval, as Newcombe (1998) works it for 81 in 263', () => {
    const { mean, low, high } = shareEstimate(hitsIn(263, 81));
    expect([mean, low.toFixed(4), high.toFixed(4)]).toEqual([81 / 263, '0.2553', '0.3662']);
  });

  test('that was never seen, or always, is not called certain', () => {
    expect(shareEstimate(hitsIn(20, 0))).toEqual({ mean: 0, low: 0, high: expect.closeTo(0.1611, 4) });
    expect(shareEstimate(hitsIn(20, 20))).toEqual({ mean: 1, low: expect.closeTo(0.8389, 4), high: 1 });
  });

  test.each([10, 100, 500])('is covered about 95%% of the time in %i runs, however rare', (runs) => {
    const chances = [0.0003, 0.001, 0.0017, 0.005, 0.017, 0.05, 0.1, 0.23, 0.4, 0.5];
    const coverages = chances.map((chance) => exactCoverage(shareEstimate, runs, chance));
    expect(Math.min(...coverages)).toBeGreaterThan(0.92);
    expect(coverages.at(-1)).toBeLessThan(0.98);
  });
});

describe('a mean', () => {
  const draws = (count, draw) => momentsOf(Array.from({ length: count }, draw));

  test('of a count that is nearly always 0 is still covered', () => {
    for (const chance of [0.001, 0.005, 0.02])
      expect(exactCoverage(meanEstimate, 200, chance)).toBeGreaterThan(0.94);
  });

  test.each([3, 10, 300])('of %i d20s is covered about 95%% of the time', (runs) => {
    const coverage = sampledCoverage(10.5, (random) =>
      meanEstimate(draws(runs, () => Math.ceil(random() * 20))),
    );
    expect(coverage).toBeGreaterThan(0.91);
    expect(coverage).toBeLessThan(0.985);
  });

  test('with a rare jackpot is covered', () => {
    const haul = (random) => (random() < 0.02 ? 5000 : 0) + Math.ceil(random() * 100);
    expect(sampledCoverage(150.5, (random) => meanEstimate(draws(300, () => haul(random))))).toBeGreaterThan(
      0.93,
    );
  });

  test('of no runs is unknown', () => {
    expect(meanEstimate(new Moments()).mean).toBeNaN();
  });
});

describe('a paired difference', () => {
  test('that never varied keeps some width', () => {
    const { mean, low, high } = differenceEstimate(hitsIn(100, 0), true);
    expect([mean, low, high]).toEqual([0, expect.closeTo(-0.037, 3), expect.closeTo(0.037, 3)]);
    expect(differenceEstimate(momentsOf([2, 2, 2, 2]), false).low).toBeLessThan(2);
  });

  test('is not called real on the word of one run', () => {
    expect(differenceEstimate(hitsIn(1000, 1), true).low).toBeLessThan(0);
  });

  test('is covered, however rare', () => {
    const estimate = (sample) => differenceEstimate(sample, true);
    for (const chance of [0.001, 0.01, 0.03, 0.2])
      expect(exactCoverage(estimate, 300, chance)).toBeGreaterThan(0.93);
  });

  test('is covered when `given` keeps other runs in each cell', () => {
    // Uniform values, kept under 0.5 in one cell and under 0.7 in the other, have means 0.25 and 0.35.
    const coverage = sampledCoverage(0.1, (random) => {
      const [first, second, pairing] = [new Tally(false, false), new Tally(false, false), new Pairing()];
      for (let run = 1; run <= 200; run++) {
        const value = random();
        const [a, b] = [value < 0.5 ? value : NaN, value < 0.7 ? value : NaN];
        first.add(a, run);
        second.add(b, run);
        pairing.add(a, b);
      }
      return pairing.estimate(first, second);
    });
    expect(coverage).toBeGreaterThan(0.93);
    expect(coverage).toBeLessThan(0.985);
  });
});

test('a histogram of ever more values stays small, loses no run, and still finds the middle', () => {
  const histogram = new Histogram();
  for (let run = 1; run <= 100_000; run++) histogram.add((run * 7919) % 100_000, run);
  expect(histogram.bins().length).toBeLessThanOrEqual(4096);
  expect(histogram.bins().reduce((total, { count }) => total + count, 0)).toBe(100_000);
  const { run, value } = histogram.quantile(0.5);
  expect(Math.abs(value - 50_000)).toBeLessThan(50);
  expect((run * 7919) % 100_000).toBe(value);
});
