/** A mean with its 95% interval, or an exact figure. */
export interface Figure {
  readonly mean: number;
  /** The ends of the interval, or NaN if there is none. Those of an exact figure are its mean. */
  readonly low: number;
  readonly high: number;
  /** How many runs were kept, by `given` and by not dividing by zero. With none, the figures are NaN. */
  readonly runs?: number;
  /** Why there is no interval: a number has too few runs, or was the same in all of them. */
  readonly noInterval?: 'too-few-runs' | 'never-varied';
  /** An exact mean in lowest terms, such as `41/100`. */
  readonly fraction?: string;
}

export interface DayFigure extends Figure {
  /** Day 0 is the start, and each day is 24 hours later. */
  readonly day: number;
  /** The 10th and 90th percentiles. A sampled sweep has none. */
  readonly p10?: number;
  readonly p90?: number;
}

export interface ComparedFigure extends Figure {
  /** From the baseline, on the same dice. `real` allows for all the differences of the result. */
  readonly difference?: Figure & { readonly real: boolean };
}

export interface SamplingOptions {
  /** By default 10,000, or 1,000 of an expedition. With `precision`, the most to play. */
  readonly runs?: number;
  /** Goes on until no interval is wider than this, from end to end. */
  readonly precision?: number;
  /** With more than 1, the default, the runs are played on other threads. The result is the same. */
  readonly workers?: number;
}

export interface DayOptions {
  /** Also gives each measure day by day: for so many days, or for as long as the runs last. */
  readonly byDay?: number | boolean;
}

/** A result as the program would publish it. */
export interface Publishable {
  markdown(): string;
  /** One page with charts, which needs no scripts and no network. */
  html(): Promise<string>;
}
