// @ts-expect-error jStat ships no types.
import untyped from 'jstat';
import type { Moments } from './moments.ts';

const jStat = untyped as { studentt: { inv(probability: number, degrees: number): number } };

/** A mean with its 95% interval. All three are NaN if no run counted. */
export interface Estimate {
  readonly mean: number;
  readonly low: number;
  readonly high: number;
}

const Z = 1.959963984540054;
/** From here on, Student's t is as good as the normal curve. */
const LARGE_SAMPLE = 1000;
/** The least Poisson mean that gives 1, 2 or 3 events one time in twenty. */
const LEAST_RATE = [0, 0.0512933, 0.3553615, 0.8176914];

export const UNKNOWN: Estimate = { mean: NaN, low: NaN, high: NaN };

/**
 * Wilson's interval. Within three of either end it covers as little as 84% of the time, so there it is widened
 * as Brown, Cai and DasGupta advise ("Interval estimation for a binomial proportion", 2001).
 */
export function shareEstimate(sample: Moments): Estimate {
  const { count, sum: hits } = sample;
  if (count === 0) return UNKNOWN;
  const { mean, low, high } = scoreInterval(sample, 0, 1);
  return {
    mean,
    low: Math.min(low, (LEAST_RATE[hits] ?? Infinity) / count),
    high: Math.max(high, 1 - (LEAST_RATE[count - hits] ?? Infinity) / count),
  };
}

/** The mean of a number. One that never varied may yet do so, and is allowed 1 either way. */
export function meanEstimate(sample: Moments): Estimate {
  if (sample.count === 0) return UNKNOWN;
  const unseen = sample.min === sample.max ? 1 : 0;
  const estimate = withStudent(sample, scoreInterval(sample, sample.min - unseen, sample.max + unseen));
  return sample.min >= 0 ? { ...estimate, low: Math.max(0, estimate.low) } : estimate;
}

/** The mean of paired differences. A run might yet go the other way, by as much as any has gone. */
export function differenceEstimate(sample: Moments, isShare: boolean): Estimate {
  if (sample.count === 0) return UNKNOWN;
  const unseen = sample.min === sample.max && !isShare ? 1 : 0;
  const reach = Math.max(-sample.min, sample.max) + unseen || 1;
  const estimate = scoreInterval(sample, -reach, reach);
  return isShare ? estimate : withStudent(sample, estimate);
}

/**
 * Wilson's formula, for any value between two bounds: as if there had been z²/2 more runs at each. Unlike the
 * plain normal interval it keeps its width when an event is rare or unseen, and leans toward a long tail.
 */
function scoreInterval({ count, mean, squares }: Moments, least: number, most: number): Estimate {
  const weight = count + Z * Z;
  const centre = (count * mean + (Z * Z * (least + most)) / 2) / weight;
  const reach = (Z * Math.sqrt(squares + ((Z * (most - least)) / 2) ** 2)) / weight;
  return { mean, low: Math.min(mean, centre - reach), high: Math.max(mean, centre + reach) };
}

/** A few runs have not shown the bounds yet, so the interval is made to hold Student's too. */
function withStudent({ count, squares }: Moments, { mean, low, high }: Estimate): Estimate {
  if (count < 2) return { mean, low, high };
  const t = count > LARGE_SAMPLE ? Z : jStat.studentt.inv(0.975, count - 1);
  const reach = t * Math.sqrt(squares / (count - 1) / count);
  return { mean, low: Math.min(low, mean - reach), high: Math.max(high, mean + reach) };
}
