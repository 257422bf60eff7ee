import { counted, LIMITS } from '@tallystone/events';
import {
  Batch,
  NO_BATCH_OF_REAL_DICE,
  piecesOf,
  runsInChunkFor,
  type Chunk,
  type Halt,
  type Scenario,
} from '@tallystone/sim';
import { fail } from '../failure.ts';
import { failAtHalt } from '../files/scenario-file.ts';
import { Progress } from './progress.ts';
import { inOrder } from './schedule.ts';
import type { Subject } from './subject.ts';

export interface SampleOptions {
  readonly runs?: number;
  readonly workers?: number;
}

export interface Sampling {
  readonly cells: readonly Scenario[];
  /** What each cell changes, as `PATH=VALUE`. */
  readonly changesOf?: (cell: number) => readonly string[];
  readonly runs: number;
  readonly workers: number | undefined;
  /** Called after each chunk. It gives the runs that now seem needed, and the batch ends when it has them. */
  readonly afterChunk?: (chunk: Chunk, batch: Batch) => number;
  /** If so, the chunks are short, so that it ends soon after it could. */
  readonly mayEndEarly?: boolean;
}

/** The shell's own status for a program ended by Ctrl-C. */
export const INTERRUPTED = 130;

/** The runs to play of each cell, unless the scenario cannot be played in a batch at all. */
export function runsFor({ scenario }: Subject, runs: number, cells = 1): number {
  if (scenario.setup.dice === 'table') fail(scenario.placeOf(['dice']), NO_BATCH_OF_REAL_DICE);
  if (runs * cells > LIMITS.runs)
    fail('--runs', `one command can play ${counted(LIMITS.runs, 'run')} at most`);
  return runs;
}

/** Plays every cell on the same dice. After Ctrl-C it gives the runs so far. */
export async function sample(subject: Subject, sampling: Sampling): Promise<Batch> {
  const { cells, runs, workers, changesOf, afterChunk, mayEndEarly } = sampling;
  const job = {
    documents: cells.map(({ document }) => document),
    runs,
    runsInChunk: mayEndEarly ? undefined : runsInChunkFor(cells),
  };
  const batch = new Batch(cells[0]?.measures ?? [], cells.length);
  const progress = new Progress('runs');
  let [played, needed] = [0, runs];
  try {
    for await (const chunk of inOrder(job, piecesOf(job, cells), workers)) {
      if (chunk.halt)
        failInRun(subject, chunk.halt, chunk.firstRun + chunk.runs, changesOf?.(chunk.cell) ?? []);
      batch.add(chunk);
      needed = afterChunk?.(chunk, batch) ?? runs;
      if (batch.runs >= needed) return batch;
      played += chunk.runs;
      progress.show(played, needed * cells.length);
    }
  } finally {
    progress.end();
  }
  process.exitCode = INTERRUPTED;
  return batch;
}

function failInRun(
  { scenario, replay }: Subject,
  halt: Halt,
  run: number,
  changes: readonly string[],
): never {
  return failAtHalt(scenario, {
    ...halt,
    message: `in run ${run}, ${halt.message}; see it with: ${replay(run, ...changes)}`,
  });
}
