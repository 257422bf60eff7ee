import type { Scenario, ScenarioDocument } from '../../scenario/scenario.ts';
import { oddsOf, type OddsSettings } from '../odds/odds.ts';
import { recompiled } from '../study.ts';
import { chunkCount, chunkPlayer } from './chunk.ts';

/** Work as plain data, which any thread can take up. Its numbered parts are chunks of runs, or cells to solve. */
export interface Job extends OddsSettings {
  readonly documents: readonly ScenarioDocument[];
  readonly runs: number | 'exact';
  readonly runsInChunk?: number;
}

/** Consecutive parts of a job, which go to one worker together. */
export interface Task {
  readonly first: number;
  readonly count: number;
}

export type TaskRunner = (task: Task) => unknown[];

export function partCount({ documents: { length: cells }, runs, runsInChunk }: Job): number {
  return runs === 'exact' ? cells : chunkCount({ cells, runs, runsInChunk });
}

/** Each part is a pure function of the job and its number. Cells not in `compiled` are compiled when needed. */
export function taskRunner(
  { documents, runs, runsInChunk, days, patient, mostSteps }: Job,
  compiled: readonly Scenario[] = [],
): TaskRunner {
  const scenarios = [...compiled];
  function scenarioOf(cell: number): Scenario {
    const scenario = scenarios[cell] ?? recompiled(documents[cell] ?? {});
    // A cache that is dropped needs its cell again. An expedition has none, and is kept only with its player.
    if (!scenario.expedition) scenarios[cell] = scenario;
    return scenario;
  }
  const partAt =
    runs === 'exact'
      ? (cell: number) => oddsOf(scenarioOf(cell), { days, patient, mostSteps })
      : chunkPlayer({ cells: documents.length, runs, runsInChunk, days }, documents, scenarioOf);
  return ({ first, count }) => Array.from({ length: count }, (_, offset) => partAt(first + offset));
}
