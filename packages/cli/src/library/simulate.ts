import { LIMITS } from '@tallystone/events';
import { measured, sample, type Host } from '@tallystone/sim';
import * as E from 'fp-ts/lib/Either.js';
import { threadPool } from '../analysis/threads.ts';
import { compiledOf } from './compiled.ts';
import { refuse, refuseUnknown, wholeOption } from './refuse.ts';
import type { Scenario } from './scenario.ts';

export interface SimulateOptions {
  /** By default 10,000, or 1,000 of an expedition. */
  readonly runs?: number;
  /** With more than 1, the default, the runs are played on other threads. The result is the same. */
  readonly workers?: number;
}

export interface SampledMeasure {
  readonly measure: string;
  readonly label: string;
  readonly mean: number;
  /** The ends of a 95% interval, or NaN if there is none. */
  readonly low: number;
  readonly high: number;
  /** How many runs `given` kept. With none, the figures are NaN. */
  readonly runs: number;
  /** Why there is no interval: a number has too few runs, or was the same in all of them. */
  readonly noInterval?: 'too-few-runs' | 'never-varied';
}

export interface Simulation {
  readonly seed: string;
  readonly runs: number;
  readonly measures: readonly SampledMeasure[];
  /** How many actions the state ruled out, in all the runs. */
  readonly skips: number;
}

/** Plays a scenario many times. A run that stops short, as at an `expect` that fails, rejects the whole. */
export async function simulate(scenario: Scenario, options: SimulateOptions = {}): Promise<Simulation> {
  refuseUnknown(options, 'runs', 'workers');
  const loaded = compiledOf(scenario);
  const runs = options.runs === undefined ? undefined : wholeOption('runs', options.runs, 1, LIMITS.runs);
  const workers = wholeOption('workers', options.workers ?? 1, 1, LIMITS.workers);
  // Unlike the program, a library must leave Ctrl-C to its caller, and start no thread unasked.
  const host: Host = {
    openPool: (job, runHere) => threadPool(job, runHere, { workers, includesCaller: false }),
  };
  const sampled = await sample([measured(loaded)], { runs }, host);
  if (E.isLeft(sampled))
    return refuse(loaded.placeOf('path' in sampled.left ? sampled.left.path : []), sampled.left.message);
  const [{ columns, skips }] = sampled.right.cells;
  const measures = columns.map(({ measure: { text, label }, tally }) => {
    return { measure: text, label, ...tally.estimate(), runs: tally.moments.count };
  });
  return { seed: scenario.seed, runs: sampled.right.runs, measures, skips: skips.actions };
}
