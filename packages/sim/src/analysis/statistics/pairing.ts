import {
  constantEstimate,
  differenceEstimate,
  UNKNOWN,
  USUAL_CONFIDENCE,
  within,
  type Estimate,
} from './intervals.ts';
import { Moments } from './moments.ts';
import type { Tally } from './tally.ts';

/** One measure in two cells that met the same dice, run by run. */
export class Pairing {
  readonly #first = new Moments();
  readonly #second = new Moments();
  readonly #differences = new Moments();
  /** Runs that `given` kept in one cell and not in the other. */
  #unpaired = 0;

  add(first: number, second: number): void {
    if (Number.isNaN(first) !== Number.isNaN(second)) this.#unpaired++;
    if (Number.isNaN(second - first)) return;
    this.#first.add(first);
    this.#second.add(second);
    this.#differences.add(second - first);
  }

  /** Whether any run at all came out differently. */
  get differs(): boolean {
    return this.#unpaired > 0 || this.#differences.min < 0 || this.#differences.max > 0;
  }

  /** The second cell's mean less the first's. */
  estimate(first: Tally, second: Tally, confidence = USUAL_CONFIDENCE): Estimate {
    if (this.#unpaired === 0) return differenceEstimate(this.#differences, first.isShare, confidence);

    const mean = second.moments.mean - first.moments.mean;
    const runs = Math.min(first.moments.count, second.moments.count);
    let [a, b] = [first.estimate(confidence), second.estimate(confidence)];
    if (a.noInterval === 'too-few-runs' || b.noInterval === 'too-few-runs') return { ...UNKNOWN, mean, runs };
    if (a.noInterval && b.noInterval) return { ...a, mean, runs };
    if (a.noInterval) a = constantEstimate(first.moments, second.moments, confidence);
    if (b.noInterval) b = constantEstimate(second.moments, first.moments, confidence);

    // Newcombe's method: the two cells' own intervals, combined with their correlation.
    const correlation = this.#correlation(first.moments, second.moments);
    const margin = (x: number, y: number) => Math.sqrt(Math.max(0, x * x + y * y - 2 * correlation * x * y));
    const low = mean - margin(b.mean - b.low, a.high - a.mean);
    const high = mean + margin(b.high - b.mean, a.mean - a.low);
    return first.isShare ? within({ mean, low, high, runs }, -1, 1) : { mean, low, high, runs };
  }

  #correlation(first: Moments, second: Moments): number {
    const { count, squares } = this.#differences;
    if (count === 0 || first.squares * second.squares === 0) return 0;
    const amongPairs = (this.#first.squares + this.#second.squares - squares) / 2;
    const shift = count * (this.#first.mean - first.mean) * (this.#second.mean - second.mean);
    // Shrinks the correlation as if a few more runs had disagreed, as the intervals do.
    const caution = count / (count + 4);
    return (caution * (amongPairs + shift)) / Math.sqrt(first.squares * second.squares);
  }
}
