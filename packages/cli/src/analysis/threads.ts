import { availableParallelism } from 'node:os';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Job, Pool, Task, TaskRunner, Worker } from '@tallystone/sim';
import { longJobDetector } from './long-job.ts';

/** A thread has its next tasks at hand, even if the calling thread is busy when it finishes one. */
const QUEUED_TASKS = 3;

interface ThreadOptions {
  /** By default a job starts on the calling thread, and turns to every core if much is left. */
  readonly workers: number | undefined;
  /** Whether the calling thread, whose code is warm already, goes on as one of the workers once there are several. */
  readonly includesCaller: boolean;
  readonly signal?: AbortSignal;
}

export function threadPool(job: Job, runHere: TaskRunner, options: ThreadOptions): Pool {
  const { workers, includesCaller, signal } = options;
  const wanted = workers ?? availableParallelism();
  const depth = includesCaller ? QUEUED_TASKS : 1;
  const isWorthSharing =
    workers === undefined
      ? longJobDetector(() => performance.now())
      : (_: number, left: number) => left > Number(includesCaller);
  let threads: ReturnType<typeof startThreads> | undefined;
  let isClosed = false;

  async function here(task: Task): Promise<unknown[]> {
    // Loading the pool takes many turns, each of which would otherwise wait for a task.
    await threads?.starting;
    // Lets in Ctrl-C and the other threads' results.
    await nextTurn();
    if (isClosed) throw new Error('The job is over.');
    return runHere(task);
  }

  async function close(): Promise<void> {
    isClosed = true;
    signal?.removeEventListener('abort', interrupt);
    await threads?.close();
  }

  // Closing fails whatever is awaited, so that an interruption need not wait for a slow task.
  const interrupt = () => void close();
  signal?.addEventListener('abort', interrupt);
  return {
    workers(done, left) {
      if (!threads && wanted > 1 && isWorthSharing(done, left))
        threads = startThreads(job, Math.min(left, wanted - Number(includesCaller)), depth);
      if (!threads) return [here];
      // The last tasks are done sooner here than at the back of another thread's queue.
      const slots = threads.slots.slice(0, Math.max(threads.slots.length / depth, left));
      return includesCaller ? [...slots, here] : slots;
    },
    close,
  };
}

/** Gives a worker for each place in each thread's queue. */
function startThreads(job: Job, count: number, depth: number) {
  let failure: unknown;
  const starting = import('piscina').then(({ Piscina }) => {
    const pool = new Piscina<Task, unknown[]>({
      filename: new URL('analysis-worker.js', import.meta.url).href,
      workerData: job,
      minThreads: count,
      maxThreads: count,
      concurrentTasksPerWorker: depth,
    });
    // A result that arrives after the pool has ended is also raised here, when nothing awaits it any more.
    return pool.on('error', (error: unknown) => {
      failure ??= error;
      void pool.destroy();
    });
  });
  const slot = (): Worker => async (task) =>
    (await starting).run(task).catch((error: unknown) => Promise.reject(failure ?? error));
  return {
    starting,
    slots: Array.from({ length: count * depth }, slot),
    close: async () => (await starting).destroy(),
  };
}
