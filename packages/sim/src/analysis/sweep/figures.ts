import type { Column } from '../batch/batch.ts';
import type { ExactMeasure } from '../odds/distribution.ts';
import type { Exact } from '../odds/weight.ts';
import type { Estimate } from '../statistics/intervals.ts';

/** An estimate. An exact one has a fraction, and an interval of no width. */
export interface Figure extends Estimate {
  readonly fraction?: string;
  /** Of an exact one, the chance that a run counts. */
  readonly kept?: number;
}

/** A measure so many days after the start. */
export interface DayFigure extends Figure {
  readonly day: number;
  /** The 10th and 90th percentiles, where the distribution was kept. */
  readonly p10?: number | undefined;
  readonly p90?: number | undefined;
}

export function exactFigureOf(exact: Exact | null): Figure {
  return exact
    ? { mean: exact.decimal, low: exact.decimal, high: exact.decimal, fraction: exact.fraction }
    : { mean: NaN, low: NaN, high: NaN };
}

export function sampledByDay({ daily }: Column): DayFigure[] | undefined {
  if (daily.length === 0) return undefined;
  return daily.map((tally, day) => {
    const [p10, p90] = [0.1, 0.9].map((share) => tally.histogram?.quantile(share)?.value);
    return { day, ...tally.estimate(), ...(p10 !== undefined && { p10, p90 }) };
  });
}

export function exactByDay({ byDay }: ExactMeasure): DayFigure[] | undefined {
  return byDay?.map(({ mean, values }, day) => {
    const [p10, p90] = [0.1, 0.9].map((share) => {
      // Decimals that should add up to the share exactly can fall short in the last place.
      let left = share - 1e-12;
      return values.find(({ decimal }) => (left -= decimal) <= 0)?.value;
    });
    return { day, ...exactFigureOf(mean), p10, p90 };
  });
}
