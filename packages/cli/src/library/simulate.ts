import { LIMITS } from '@tallystone/events';
import {
  Batch,
  defaultRuns,
  measured,
  piecesOf,
  runsInChunkFor,
  type Chunk,
  type Job,
  type Pieces,
} from '@tallystone/sim';
import { compiledOf } from './inner/compiled.ts';
import { refuse, wholeOption } from './inner/refuse.ts';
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
  const loaded = compiledOf(scenario);
  const compiled = measured(loaded);
  const runs = wholeOption('runs', options.runs ?? defaultRuns(compiled), 1, LIMITS.runs);
  const workers = wholeOption('workers', options.workers ?? 1, 1, LIMITS.workers);
  const job = { documents: [compiled.document], runs, runsInChunk: runsInChunkFor([compiled]) };
  const batch = new Batch(compiled.measures);
  for await (const chunk of chunksOf(job, piecesOf(job, [compiled]), workers)) {
    const { halt } = chunk;
    if (halt) refuse(loaded.placeOf(halt.path), `in run ${chunk.firstRun + chunk.runs}, ${halt.message}`);
    batch.add(chunk);
  }
  const measures = batch.first.columns.map(({ measure: { text, label }, tally }) => {
    return { measure: text, label, ...tally.estimate(), runs: tally.moments.count };
  });
  return { seed: scenario.seed, runs, measures, skips: batch.first.skips.actions };
}

/** Unlike the program, a library must leave Ctrl-C to its host, and start no thread unasked. */
async function* chunksOf(job: Job, { count, make }: Pieces<Chunk>, workers: number): AsyncGenerator<Chunk> {
  if (workers > 1) {
    const { onThreads } = await import('../analysis/threads.ts');
    yield* onThreads<Chunk>(
      job,
      { first: 0, count },
      { threads: workers, signal: new AbortController().signal },
    );
  } else for (let index = 0; index < count; index++) yield make(index);
}
