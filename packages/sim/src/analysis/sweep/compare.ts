import type { Measure } from '@tallystone/core';
import * as E from 'fp-ts/lib/Either.js';
import { columnOf } from '../batch/course.ts';
import { sample, solve, type JobFault, type Sample, type Sampling } from '../batch/driver.ts';
import type { Host } from '../batch/schedule.ts';
import type { Odds, OddsSettings } from '../odds/odds.ts';
import type { Cell } from './cells.ts';
import { exactResults, sampledResults, type CellResult } from './results.ts';

export interface CompareSettings extends Pick<Sampling, 'runs' | 'precision' | 'days'>, OddsSettings {
  readonly exact?: boolean | undefined;
  /** The index of the cell that the others are held against. By default, the first. */
  readonly baseline?: number | undefined;
  /** The chance of marking as real any difference that is not. */
  readonly risk?: number;
}

/** Variants of one scenario, side by side. */
export interface Compared {
  readonly method: Pick<Sample, 'runs' | 'asked' | 'precision'> | 'exact';
  readonly measures: readonly Measure[];
  /** In the order of the cells. */
  readonly results: readonly CellResult[];
  /** How many cells have no result, since the job was cancelled first. */
  readonly unfinished: number;
  /** Of expeditions, the risks that each cell's party ran, beside its deaths. */
  readonly exposure?: Pick<Compared, 'measures' | 'results'> | undefined;
}

const EXPOSURE = {
  deaths: 'Deaths',
  fights: 'Fights',
  roomsSeen: 'Rooms seen',
  deepest: 'Deepest level',
  goalMet: 'Goal met',
};

/** Plays or solves every cell, and holds each against the baseline. */
export async function compareCells(
  cells: readonly Cell[],
  { exact, baseline = 0, risk, patient, ...sampling }: CompareSettings,
  host: Host = {},
): Promise<E.Either<JobFault, Compared>> {
  // The driver pairs each cell with its first, and a cancelled job then always has the baseline.
  const order = [baseline, ...[...cells.keys()].toSpliced(baseline, 1)];
  const played = order.map((index) => cells[index] as Cell);
  const scenarios = played.map(({ scenario }) => scenario);

  function compared(method: Compared['method'], [first, ...rest]: readonly CellResult[]): Compared {
    const results = first ? rest.toSpliced(baseline, 0, first) : [];
    return {
      method,
      measures: scenarios[0]?.measures ?? [],
      results,
      unfinished: cells.length - results.length,
    };
  }

  function exposureIn(sampled: Sample): Compared['exposure'] {
    const hasGoal = scenarios.some(({ setup }) => setup.site?.goal);
    const labelled = Object.entries(EXPOSURE).filter(([key]) => hasGoal || key !== 'goalMet');
    const [first, ...rest] = sampled.courses.map(({ columns, skips }) => ({
      skips,
      columns: labelled.flatMap(([key, label]) => {
        const column = columnOf(columns, key);
        return column ? [{ ...column, measure: { ...column.measure, label } }] : [];
      }),
    }));
    if (first === undefined || sampled.runs === 0) return undefined;
    const measures = first.columns.map(({ measure }) => measure);
    const texts = measures.map(({ text }) => text);
    const { results } = compared(
      sampled,
      sampledResults(played, { ...sampled, cells: [first, ...rest] }, risk),
    );
    return { measures, results: results.map((result) => ({ ...result, texts })) };
  }

  const outcome = exact
    ? E.map((solved: Odds[]) => compared('exact', exactResults(played, solved)))(
        await solve(scenarios, host, { days: sampling.days, patient }),
      )
    : E.map((sampled: Sample) => {
        const { runs, asked, precision } = sampled;
        const method = { runs, asked, precision };
        return {
          ...compared(method, runs > 0 ? sampledResults(played, sampled, risk) : []),
          exposure: exposureIn(sampled),
        };
      })(await sample(scenarios, sampling, host));
  return E.mapLeft((fault: JobFault) => ({ ...fault, cell: order[fault.cell] ?? 0 }))(outcome);
}
