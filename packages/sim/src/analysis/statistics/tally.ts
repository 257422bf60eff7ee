import { Histogram, type Example } from './histogram.ts';
import { meanEstimate, shareEstimate, type Confidence, type Estimate } from './intervals.ts';
import { Moments } from './moments.ts';

/** All that is kept of one measure over any number of runs. */
export class Tally {
  readonly isShare: boolean;
  readonly moments = new Moments();
  readonly histogram: Histogram | null;
  lowest: Example | undefined;
  highest: Example | undefined;

  constructor(isShare: boolean, keepsHistogram = true) {
    this.isShare = isShare;
    this.histogram = keepsHistogram ? new Histogram() : null;
  }

  /** NaN is a run that `given` leaves out. */
  add(value: number, run: number): void {
    if (Number.isNaN(value)) return;
    if (value < this.moments.min) this.lowest = { run, value };
    if (value > this.moments.max) this.highest = { run, value };
    this.moments.add(value);
    this.histogram?.add(value, run);
  }

  estimate(confidence?: Confidence): Estimate {
    return this.isShare ? shareEstimate(this.moments, confidence) : meanEstimate(this.moments, confidence);
  }
}
