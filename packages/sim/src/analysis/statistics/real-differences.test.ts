import seedrandom from 'seedrandom';
import { expect, test } from 'vitest';
import { confidenceAt, differenceEstimate, USUAL_CONFIDENCE } from './intervals.ts';
import { Moments } from './moments.ts';
import { realAmong } from './real-differences.ts';

/** A difference that lies so many standard errors from 0. */
const standing =
  (mean) =>
  ({ z }) => ({ mean, low: mean - z, high: mean + z });

test('the quantiles are those of the normal tables', () => {
  expect([0.01, 0.001].map((risk) => confidenceAt(risk).z.toFixed(4))).toEqual(['2.5758', '3.2905']);
});

test('Holm’s steps: of four, the bars are 2.50, 2.39, 2.24 and 1.96', () => {
  const marks = (...means) => {
    const differences = means.map(standing);
    const real = realAmong(differences);
    return differences.map((one) => real.has(one));
  };
  expect(marks(2.51, -2.4, 2.25, 1.97)).toEqual([true, true, true, true]);
  expect(marks(2.51, -2.38, 2.25, 1.97)).toEqual([true, false, false, false]);
  expect(marks(2.49, 2.49, 2.49, 2.49)).toEqual([false, false, false, false]);
});

test('of tables of twenty differences that are all luck, at most 1 in 20 has a mark, though many have an interval clear of 0', () => {
  const random = seedrandom.alea('marks');
  const draws = [() => Math.round(random()), () => -Math.log(1 - random())];
  const luck = (_, index) => {
    const [moments, draw] = [new Moments(), draws[index % 2]];
    for (let run = 0; run < 300; run++) moments.add(draw() - draw());
    return (confidence) => differenceEstimate(moments, index % 2 === 0, confidence);
  };
  const tables = Array.from({ length: 400 }, () => Array.from({ length: 20 }, luck));
  const isClear = (one) => one(USUAL_CONFIDENCE).low > 0 || one(USUAL_CONFIDENCE).high < 0;
  expect(tables.filter((table) => realAmong(table).size > 0).length).toBeLessThanOrEqual(20);
  expect(tables.filter((table) => table.some(isClear)).length).toBeGreaterThan(100);
});
