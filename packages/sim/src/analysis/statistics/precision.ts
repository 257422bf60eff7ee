import type { Estimate } from './intervals.ts';

/** A narrow interval from fewer kept runs than this is too often luck. */
const FEWEST_KEPT = 400;
/** A number counts as constant once any other value is rarer than 1 in 1,000, by the rule of three. */
const FEWEST_KEPT_OF_CONSTANT = 3000;

/**
 * The runs played, if they show the estimate to within `width` from end to end. Otherwise more: a guess at how
 * many it will take, at the rate at which `given` has kept them.
 */
export function runsNeededFor(estimate: Estimate, width: number, played: number): number {
  const { low, high, runs: kept = played, noInterval } = estimate;
  if (kept === 0) return Infinity;
  const keptNeeded =
    noInterval === 'never-varied'
      ? Math.max(FEWEST_KEPT_OF_CONSTANT, 3 / width)
      : Math.max(FEWEST_KEPT, noInterval ? 0 : kept * ((high - low) / width) ** 2);
  return keptNeeded <= kept ? played : Math.max(played + 1, Math.round((played * keptNeeded) / kept));
}
