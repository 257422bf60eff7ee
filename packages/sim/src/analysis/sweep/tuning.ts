import type { Figure } from './figures.ts';
import type { CellResult } from './results.ts';

export interface Candidate extends Figure {
  readonly value: unknown;
}

export interface Tuning {
  readonly target: number;
  readonly candidates: readonly Candidate[];
  readonly best: Candidate;
  /** The values on either side of the best. */
  readonly neighbours: readonly Candidate[];
  /** Values that the evidence cannot tell from the best: each may be as near the target. */
  readonly rivals: readonly Candidate[];
  /** False if the target lies beyond every value's interval, all on one side. */
  readonly reachable: boolean;
}

/** Where the true mean may lie. With too few runs for an interval, that is anywhere. */
function rangeOf({ mean, low, high, noInterval }: Figure): { low: number; high: number } {
  if (noInterval === 'too-few-runs') return { low: -Infinity, high: Infinity };
  return noInterval === 'never-varied' ? { low: mean, high: mean } : { low, high };
}

/**
 * Looks at every value, so the curve may have any shape. A value with too few runs is the best only if all have
 * too few. Gives null if no value has a figure.
 */
export function tuningOf(results: readonly CellResult[], target: number): Tuning | null {
  const candidates = results.flatMap(({ changes: [change], figures: [figure] }): Candidate[] => {
    if (!figure || Number.isNaN(figure.mean)) return [];
    const { difference: _difference, differs: _differs, byDay: _byDay, ...estimate } = figure;
    return [{ value: change?.value, ...estimate }];
  });
  const miss = ({ mean }: Candidate) => Math.abs(mean - target);
  const leastMiss = (one: Candidate) => Math.max(0, rangeOf(one).low - target, target - rangeOf(one).high);
  const isUnsure = ({ noInterval }: Candidate) => Number(noInterval === 'too-few-runs');
  // Of equally near values, prefers the one next to where the curve crosses the target.
  const crossings = candidates.filter((one, index) =>
    [candidates[index - 1], candidates[index + 1]].some(
      (next) => next && next.mean < target !== one.mean < target,
    ),
  );
  const [best] = [...crossings, ...candidates].toSorted(
    (a, b) => isUnsure(a) - isUnsure(b) || miss(a) - miss(b),
  );
  if (!best) return null;
  const ranges = candidates.map(rangeOf);
  const place = candidates.indexOf(best);
  return {
    target,
    candidates,
    best,
    neighbours: candidates.filter((_, index) => Math.abs(index - place) === 1),
    rivals: candidates.filter((other) => other !== best && leastMiss(other) <= miss(best)),
    reachable: ranges.some(({ low }) => low <= target) && ranges.some(({ high }) => high >= target),
  };
}
