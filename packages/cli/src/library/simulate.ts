import { sample, sampledByDay } from '@tallystone/sim';
import type { DayFigure, DayOptions, Figure, SamplingOptions } from './figures.ts';
import { daysOf, hostFor, measuredScenario, orRefuse, samplingOf } from './plumbing.ts';
import { refuseUnknown } from './refuse.ts';
import type { Scenario } from './scenario.ts';

export interface SimulateOptions extends SamplingOptions, DayOptions {}

export interface SampledMeasure extends Figure {
  readonly measure: string;
  readonly label: string;
  readonly runs: number;
  readonly byDay?: readonly DayFigure[];
}

export interface Simulation {
  readonly seed: string;
  readonly runs: number;
  /** The width that was asked for, and whether the runs got there. */
  readonly precision?: { readonly width: number; readonly reached: boolean };
  readonly measures: readonly SampledMeasure[];
  /** How many actions the state ruled out, in all the runs. */
  readonly skips: number;
}

/** Plays a scenario many times. A run that stops short, as at an `expect` that fails, rejects the whole. */
export async function simulate(scenario: Scenario, options: SimulateOptions = {}): Promise<Simulation> {
  refuseUnknown(options, 'runs', 'precision', 'workers', 'byDay');
  const loaded = measuredScenario(scenario);
  const days = daysOf(options, [loaded]);
  const sampling = { ...samplingOf(options), days, withDistributions: days !== undefined };
  const { runs, precision, cells } = orRefuse(loaded, await sample([loaded], sampling, hostFor(options)));
  const [{ columns, skips }] = cells;
  const measures = columns.map((column) => {
    const [{ measure, tally }, byDay] = [column, sampledByDay(column)];
    return {
      measure: measure.text,
      label: measure.label,
      ...tally.estimate(),
      runs: tally.moments.count,
      ...(byDay && { byDay }),
    };
  });
  return { seed: scenario.seed, runs, ...(precision && { precision }), measures, skips: skips.actions };
}
