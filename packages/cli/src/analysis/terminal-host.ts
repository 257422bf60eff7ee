import {
  changesIn,
  sample,
  writeChange,
  type Cell,
  type Host,
  type JobFault,
  type Sampling,
} from '@tallystone/sim';
import * as E from 'fp-ts/lib/Either.js';
import { pipe } from 'fp-ts/lib/function.js';
import { failAtHalt } from '../files/scenario-file.ts';
import { limitInlining } from '../runtime/v8-flags.ts';
import { fail } from '../terminal/failure.ts';
import { Progress } from './progress.ts';
import type { Subject } from './subject.ts';
import { threadPool } from './threads.ts';

export interface SampleOptions {
  readonly runs?: number;
  readonly workers?: number;
}

/** The shell's own status for a program ended by Ctrl-C. */
export const INTERRUPTED = 130;

/** Does a job on threads, with a progress bar. Ctrl-C cancels it, and a second Ctrl-C ends the program at once. */
export async function atTerminal<A>(
  unit: string,
  workers: number | undefined,
  work: (host: Host) => Promise<A>,
): Promise<A> {
  const progress = new Progress(unit);
  const interruption = new AbortController();
  const { signal } = interruption;
  const interrupt = () => interruption.abort();
  process.once('SIGINT', interrupt);
  try {
    return await work({
      openPool(job, runHere) {
        if (job.documents[0]?.expedition) limitInlining();
        // Exact odds take seconds a cell, and Ctrl-C would have to wait for one that was being solved here.
        return threadPool(job, runHere, { workers, includesCaller: job.runs !== 'exact', signal });
      },
      onProgress: (done, total) => progress.show(done, total),
      signal,
    });
  } finally {
    process.off('SIGINT', interrupt);
    progress.end();
  }
}

export function failToSample(subject: Subject, cells: readonly Cell[], fault: JobFault): never {
  if (fault.kind === 'too-large') return fail(fault.isOfDays ? '--by-day' : '--runs', fault.message);
  const cell = cells[fault.cell];
  const changes = cell ? changesIn(cell).map(writeChange) : [];
  const advice = fault.run === undefined ? '' : `; see it with: ${subject.replay(fault.run, ...changes)}`;
  return failAtHalt(subject.scenario, { ...fault, message: `${fault.message}${advice}` });
}

/** After Ctrl-C it gives the runs so far. */
export async function sampleAtTerminal(
  subject: Subject,
  cells: readonly Cell[],
  sampling: Sampling & SampleOptions,
) {
  const scenarios = cells.map(({ scenario }) => scenario);
  const outcome = await atTerminal('runs', sampling.workers, (host) => sample(scenarios, sampling, host));
  const sampled = pipe(
    outcome,
    E.getOrElseW((fault: JobFault) => failToSample(subject, cells, fault)),
  );
  if (sampled.runs < sampled.asked) process.exitCode = INTERRUPTED;
  return sampled;
}
