import { confidenceAt, type Confidence, type Estimate } from './intervals.ts';

/** The chance, in a whole table, that luck alone gets any difference marked as real. */
export const FALSE_MARK_RISK = 0.05;

/** A difference, with its interval at any confidence. */
export type Difference = (confidence: Confidence) => Estimate;

/** Thirty runs that all differ by the same amount, though they have no interval, are no luck. */
function excludesZero({ mean, low, high, noInterval }: Estimate): boolean {
  return noInterval === 'never-varied' ? mean !== 0 : low > 0 || high < 0;
}

/**
 * Holm's method, which holds however the differences depend on each other. The risk is shared among those not yet
 * found real, and shared again whenever some are.
 */
export function realAmong(differences: readonly Difference[], risk = FALSE_MARK_RISK): Set<Difference> {
  const real = new Set<Difference>();
  for (let open = differences; open.length > 0; open = open.filter((one) => !real.has(one))) {
    const confidence = confidenceAt(risk / open.length);
    const found = open.filter((one) => excludesZero(one(confidence)));
    if (found.length === 0) break;
    for (const one of found) real.add(one);
  }
  return real;
}
