import seedrandom from 'seedrandom';
import { describe, expect, test } from 'vitest';
import { Histogram } from './histogram.ts';
import { differenceEstimate, meanEstimate, shareEstimate } from './intervals.ts';
import { Moments } from './moments.ts';
import { Pairing } from './pairing.ts';
import { runsNeededFor } from './precision.ts';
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

/** Of the samples that give an interval, as most must, the share that hold the truth. */
function sampledCoverage(truth, estimateWith) {
  const random = seedrandom.alea('coverage');
  const given = Array.from({ length: 1500 }, () => estimateWith(random)).filter((one) => !one.noInterval);
  expect(given.length).toBeGreaterThan(1000);
  return given.filter((one) => holds(one, truth)).length / given.length;
}

const die = (random, faces) => Math.ceil(random() * faces);
const waitingTime = (random) => -Math.log(1 - random());

function tallyOf(runs, valueIn) {
  const tally = new Tally(false, false);
  for (let run = 0; run < runs; run++) tally.add(valueIn(run), run);
  return tally;
}

function differenceOf(runs, pairIn, isShare = false) {
  const [first, second, pairing] = [new Tally(isShare, false), new Tally(isShare, false), new Pairing()];
  for (let run = 0; run < runs; run++) {
    const [a, b] = pairIn(run);
    first.add(a, run);
    second.add(b, run);
    pairing.add(a, b);
  }
  return pairing.estimate(first, second);
}

describe('a share', () => {
  test('has Wilson’s interval, as Newcombe (1998) works it for 81 in 263', () => {
    const { mean, low, high } = shareEstimate(hitsIn(263, 81));
    expect([mean, low.toFixed(4), high.toFixed(4)]).toEqual([81 / 263, '0.2553', '0.3662']);
  });

  test('that was never seen, or always, is not called certain', () => {
    expect(shareEstimate(hitsIn(20, 0))).toEqual({
      mean: 0,
      low: 0,
      high: expect.closeTo(0.1611, 4),
      runs: 20,
    });
    expect(shareEstimate(hitsIn(20, 20))).toEqual({
      mean: 1,
      low: expect.closeTo(0.8389, 4),
      high: 1,
      runs: 20,
    });
  });

  test('stays between 0 and 1, to the last digit', () => {
    for (let runs = 1; runs <= 300; runs++) {
      expect(shareEstimate(hitsIn(runs, 0)).low).toBe(0);
      expect(shareEstimate(hitsIn(runs, runs)).high).toBe(1);
    }
  });

  test.each([10, 100, 500])('is covered about 95%% of the time in %i runs, however rare', (runs) => {
    const chances = [0.0003, 0.001, 0.0017, 0.005, 0.017, 0.05, 0.1, 0.23, 0.4, 0.5];
    const coverages = chances.map((chance) => exactCoverage(shareEstimate, runs, chance));
    expect(Math.min(...coverages)).toBeGreaterThan(0.92);
    expect(coverages.at(-1)).toBeLessThan(0.98);
  });
});

describe('a mean', () => {
  test('of the numbers 1 to 30 holds Student’s interval, with t = 2.0452 from the tables', () => {
    const { low, high } = meanEstimate(momentsOf(Array.from({ length: 30 }, (_, index) => index + 1)));
    const margin = 2.0452 * Math.sqrt(77.5 / 30);
    expect(15.5 - low).toBeGreaterThan(margin);
    expect(high - 15.5).toBeGreaterThan(margin);
    expect(high - low).toBeLessThan(2.2 * margin);
  });

  test.each([
    ['a d20', 10.5, 30, (random) => die(random, 20)],
    ['a d20', 10.5, 300, (random) => die(random, 20)],
    ['a waiting time', 1, 30, waitingTime],
    [
      'a product of three d10s',
      5.5 ** 3,
      30,
      (random) => die(random, 10) * die(random, 10) * die(random, 10),
    ],
    ['a count that is nearly always 0', 0.02, 200, (random) => Number(random() < 0.02)],
    ['a d100 one time in 400', 50.5 / 400, 1000, (random) => (random() < 1 / 400 ? die(random, 100) : 0)],
    ['a waiting time one time in 100', 0.01, 300, (random) => (random() < 0.01 ? waitingTime(random) : 0)],
    ['a d100 with a jackpot', 150.5, 300, (random) => (random() < 0.02 ? 5000 : 0) + die(random, 100)],
    ['a d100 given one run in 30', 50.5, 1000, (random) => (random() < 1 / 30 ? die(random, 100) : NaN)],
  ])('of %s (%d) is covered in %i runs', (_, truth, runs, draw) => {
    const coverage = sampledCoverage(truth, (random) => tallyOf(runs, () => draw(random)).estimate());
    expect(coverage).toBeGreaterThan(0.94);
  });

  test('of many well-spread runs is no wider than it need be', () => {
    const coverage = sampledCoverage(10.5, (random) => tallyOf(300, () => die(random, 20)).estimate());
    expect(coverage).toBeLessThan(0.97);
  });

  test.each([0, 1, 2, 29])('of %i kept runs has no interval', (kept) => {
    const estimate = tallyOf(1000, (run) => (run < kept ? run : NaN)).estimate();
    const mean = kept === 0 ? NaN : (kept - 1) / 2;
    expect(estimate).toEqual({ mean, low: NaN, high: NaN, runs: kept, noInterval: 'too-few-runs' });
  });

  test('that never varied is called neither uncertain by a little, nor certain', () => {
    const estimate = tallyOf(100, () => 1500).estimate();
    expect(estimate).toEqual({ mean: 1500, low: NaN, high: NaN, runs: 100, noInterval: 'never-varied' });
  });
});

describe('a paired difference', () => {
  test('that never varied keeps its width for a share, and has no interval for a number', () => {
    const { mean, low, high } = differenceEstimate(hitsIn(100, 0), true);
    expect([mean, low, high]).toEqual([0, expect.closeTo(-0.037, 3), expect.closeTo(0.037, 3)]);
    expect(differenceOf(50, (run) => [run, run + 2])).toMatchObject({
      mean: 2,
      low: NaN,
      noInterval: 'never-varied',
    });
  });

  test('has no interval if either cell kept too few runs', () => {
    const estimate = differenceOf(100, (run) => [run, run < 3 ? run : NaN]);
    expect(estimate).toEqual({ mean: 1 - 49.5, low: NaN, high: NaN, runs: 3, noInterval: 'too-few-runs' });
  });

  test('of shares stays between -1 and 1', () => {
    for (let runs = 2; runs <= 60; runs++) {
      expect(differenceOf(runs, () => [0, 1], true).high).toBeLessThanOrEqual(1);
      expect(differenceOf(runs, (run) => [1, run > 0 ? 0 : NaN], true).low).toBeGreaterThanOrEqual(-1);
    }
  });

  test('is covered when one cell, with fewer kept runs, has seldom or never varied', () => {
    const coverage = sampledCoverage(3.5 - 0.12, (random) =>
      differenceOf(2000, (run) => [run < 40 ? 6 * Number(random() < 0.02) : NaN, die(random, 6)]),
    );
    expect(coverage).toBeGreaterThan(0.94);
  });

  test('of numbers that rarely differ is covered', () => {
    const coverage = sampledCoverage(50.5 / 100, (random) =>
      differenceOf(300, () => [7, random() < 0.01 ? 7 + die(random, 100) : 7]),
    );
    expect(coverage).toBeGreaterThan(0.94);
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
    const kept = (value) => [value < 0.5 ? value : NaN, value < 0.7 ? value : NaN];
    const coverage = sampledCoverage(0.1, (random) => differenceOf(200, () => kept(random())));
    expect(coverage).toBeGreaterThan(0.93);
    expect(coverage).toBeLessThan(0.985);
  });
});

describe('playing to a precision', () => {
  function playedTo(width, draw) {
    const tally = new Tally(false, false);
    let played = 0;
    do for (let run = 0; run < 100; run++) tally.add(draw(), ++played);
    while (runsNeededFor(tally.estimate(), width, played) > played);
    return tally.estimate();
  }

  test.each([
    ['a conditional', 50.5, 20, (random) => (random() < 0.25 ? die(random, 100) : NaN)],
    ['a rare', 50.5 / 400, 2, (random) => (random() < 1 / 400 ? die(random, 100) : 0)],
    ['a skewed', 1, 0.25, waitingTime],
  ])('ends with an interval that covers %s number', (_, truth, width, draw) => {
    expect(sampledCoverage(truth, (random) => playedTo(width, () => draw(random)))).toBeGreaterThan(0.94);
  });

  test('takes a number for constant only when another value is rarer than 1 in 1,000, or than the width', () => {
    expect([2, 0.0005].map((width) => playedTo(width, () => 8).runs)).toEqual([3000, 6000]);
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
