import studentQuantile from '@stdlib/stats-base-dists-t-quantile';
import type { Moments } from './moments.ts';

/** A mean with its 95% interval. The mean is NaN if no run was kept, and the ends are if there is no interval. */
export interface Estimate {
  readonly mean: number;
  readonly low: number;
  readonly high: number;
  /** How many runs `given` kept. An exact figure has no runs. */
  readonly runs?: number;
  /** Why there is no interval. Runs that all agree say nothing of how far off a rare one might be. */
  readonly noInterval?: 'too-few-runs' | 'never-varied';
}

/** Fewer runs than this too often miss the long tail of a skewed number. A share's bounds are known beforehand. */
const FEWEST_RUNS_FOR_INTERVAL = 30;

/** How sure an interval is. */
export interface Confidence {
  /** The chance that it misses the truth. */
  readonly risk: number;
  /** The normal quantile that leaves half of that on each side. */
  readonly z: number;
}

export const USUAL_CONFIDENCE: Confidence = { risk: 0.05, z: 1.959963984540054 };

/** With so many degrees of freedom, Student's distribution is the normal one. */
const ENDLESS = 1e9;

export function confidenceAt(risk: number): Confidence {
  return risk === USUAL_CONFIDENCE.risk
    ? USUAL_CONFIDENCE
    : { risk, z: studentQuantile(1 - risk / 2, ENDLESS) };
}

/** One-sided 95% lower bounds on a Poisson mean, after 1, 2 or 3 events. */
const LEAST_RATE = [0, 0.0512933, 0.3553615, 0.8176914];
/** Chosen by simulation, as the least that covers a rare event whose size is itself skewed. */
const TAIL_ALLOWANCE = 2;

export const UNKNOWN: Estimate = { mean: NaN, low: NaN, high: NaN, runs: 0, noInterval: 'too-few-runs' };

/**
 * Wilson's interval. Within three of either end it covers as little as 84% of the time, so there it is widened
 * as Brown, Cai and DasGupta advise ("Interval estimation for a binomial proportion", 2001).
 */
export function shareEstimate(sample: Moments, confidence = USUAL_CONFIDENCE): Estimate {
  const { count, sum: hits } = sample;
  if (count === 0) return UNKNOWN;
  const wilson = scoreInterval(sample, 0, 1, confidence);
  // The chance of k rare events goes as the kth power of their rate.
  const leastShare = (events: number) =>
    ((LEAST_RATE[events] ?? Infinity) * (confidence.risk / USUAL_CONFIDENCE.risk) ** (1 / (events || 1))) /
    count;
  const low = Math.min(wilson.low, leastShare(hits));
  const high = Math.max(wilson.high, 1 - leastShare(count - hits));
  return within({ ...wilson, low, high }, 0, 1);
}

/** The mean of a number. One that was never negative is taken to be a count or an amount. */
export function meanEstimate(sample: Moments, confidence = USUAL_CONFIDENCE): Estimate {
  const least = tailBound(sample, sample.min);
  return numberEstimate(
    sample,
    sample.min >= 0 ? Math.max(0, least) : least,
    tailBound(sample, sample.max),
    confidence,
  );
}

/** The mean of paired differences. It allows for an unseen difference of the opposite sign, as large as any seen. */
export function differenceEstimate(
  sample: Moments,
  isShare: boolean,
  confidence = USUAL_CONFIDENCE,
): Estimate {
  if (isShare) return sample.count === 0 ? UNKNOWN : within(scoreInterval(sample, -1, 1, confidence), -1, 1);
  const most = Math.max(-tailBound(sample, sample.min), tailBound(sample, sample.max));
  return numberEstimate(sample, -most, most, confidence);
}

/** The mean of a number that never varied, allowing that a run might differ as much as any in `other` does. */
export function constantEstimate(sample: Moments, other: Moments, confidence: Confidence): Estimate {
  const { mean } = sample;
  const most = Math.max(other.max - mean, mean - other.min);
  return scoreInterval(sample, mean - most, mean + most, confidence);
}

/** Cuts an interval off at the bounds of what can happen. */
export function within(estimate: Estimate, least: number, most: number): Estimate {
  return { ...estimate, low: Math.max(least, estimate.low), high: Math.min(most, estimate.high) };
}

/** The score interval or Student's, whichever reaches further on each side. */
function numberEstimate(sample: Moments, least: number, most: number, confidence: Confidence): Estimate {
  const { count: runs, mean, squares } = sample;
  if (runs < FEWEST_RUNS_FOR_INTERVAL) return { ...UNKNOWN, mean, runs };
  if (sample.min === sample.max) return { ...UNKNOWN, mean, runs, noInterval: 'never-varied' };
  const score = scoreInterval(sample, least, most, confidence);
  const margin = studentQuantile(1 - confidence.risk / 2, runs - 1) * Math.sqrt(squares / (runs - 1) / runs);
  const [low, high] = [Math.min(score.low, mean - margin), Math.max(score.high, mean + margin)];
  return within({ mean, low, high, runs }, least, most);
}

/**
 * How far a value might go beyond the most extreme one seen. The more of the variance that one run accounts for,
 * the less of the tail has been seen: a lone outlier may be a third of the next, and one of hundreds is near the end.
 */
function tailBound({ mean, squares }: Moments, extreme: number): number {
  return extreme + (TAIL_ALLOWANCE * (extreme - mean) ** 3) / squares;
}

/**
 * Wilson's formula, for any value between two bounds: as if there had been z²/2 more runs at each. Unlike the
 * plain normal interval it keeps its width when an event is rare or unseen, and leans toward a long tail.
 */
function scoreInterval(
  { count, mean, squares }: Moments,
  least: number,
  most: number,
  { z }: Confidence,
): Estimate {
  const weight = count + z * z;
  const centre = (count * mean + (z * z * (least + most)) / 2) / weight;
  const margin = (z * Math.sqrt(squares + ((z * (most - least)) / 2) ** 2)) / weight;
  return { mean, low: Math.min(mean, centre - margin), high: Math.max(mean, centre + margin), runs: count };
}
