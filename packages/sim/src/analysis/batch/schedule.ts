import type { Scenario } from '../../scenario/scenario.ts';
import { partCount, taskRunner, type Job, type Task, type TaskRunner } from './job.ts';

/** Runs one task at a time, on a thread, in a web worker or in line. It rejects if the job is cancelled. */
export type Worker = (task: Task) => Promise<unknown[]>;

export interface Pool {
  /** Asked before each task with the parts that are done and not yet begun, so that a long job can get more. */
  readonly workers: (done: number, left: number) => readonly Worker[];
  readonly close?: () => Promise<void>;
}

/** All that differs between the program, the library and the workbench. */
export interface Host {
  /** `runHere` runs a task on the calling thread. Without a pool, every task is run so. */
  readonly openPool?: (job: Job, runHere: TaskRunner) => Pool;
  readonly onProgress?: (done: number, total: number) => void;
  readonly signal?: { readonly aborted: boolean };
}

/** Only so many results wait for a slower one before them, so memory stays flat. */
const MOST_WAITING = 40;
/** Tasks grow with the work before them, so that a job that ends early has wasted little. */
const GROWTH = 1 / 8;

/** Gives each task to a free worker, and yields the parts in order, until they run out or the job is cancelled. */
export async function* inOrder<Part>(
  { mostPartsInTask = 1, ...job }: Job & { readonly mostPartsInTask?: number },
  compiled: readonly Scenario[],
  { openPool, signal }: Host,
): AsyncGenerator<Part> {
  const [parts, runHere] = [partCount(job), taskRunner(job, compiled)];
  const inLine = async (task: Task) => runHere(task);
  const pool = openPool?.(job, runHere) ?? { workers: () => [inLine] };
  const busy = new Set<Worker>();
  const results: Promise<unknown[]>[] = [];
  let [next, done, isOver] = [0, 0, false];

  function dispatch(): void {
    if (isOver || signal?.aborted) return;
    for (const worker of pool.workers(done, parts - next)) {
      if (busy.has(worker) || next === parts || results.length >= busy.size + MOST_WAITING) continue;
      const count = Math.min(1 + Math.floor(next * GROWTH), mostPartsInTask, parts - next);
      busy.add(worker);
      const result = worker({ first: next, count }).finally(() => {
        busy.delete(worker);
        done += count;
        dispatch();
      });
      // A failure is reported when its turn comes, and not at all if the job ends before then.
      result.catch(() => {});
      results.push(result);
      next += count;
    }
  }

  try {
    for (dispatch(); results.length > 0; dispatch()) {
      if (signal?.aborted) return;
      yield* (await results.shift()) as Part[];
    }
  } catch (error) {
    if (!signal?.aborted) throw error;
  } finally {
    isOver = true;
    await pool.close?.();
  }
}
