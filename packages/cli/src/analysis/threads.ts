import { once } from 'node:events';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Job, Pieces } from '@tallystone/sim';
import { Piscina } from 'piscina';
import { makeStretch, sizeAfter, type Made, type Stretch } from './stretch.ts';

/** Only so much is ever under way or waiting for its turn, so memory stays flat. */
const MOST_STRETCHES = { forEachThread: 3, madeHere: 40 };

export interface Sharing<Piece> {
  /** How many threads to start. */
  readonly threads: number;
  /** If given, this thread, whose code is warm already, makes pieces too whenever it would otherwise wait. */
  readonly here?: Pieces<Piece>;
  readonly signal: AbortSignal;
}

interface Turn<Piece> {
  readonly arrival: Promise<Made<Piece>>;
  hasArrived: boolean;
}

/** Shares out a stretch of a job, and gives its pieces in order. */
export async function* onThreads<Piece>(
  job: Job,
  { first, count }: Stretch,
  { threads: wanted, here, signal }: Sharing<Piece>,
): AsyncGenerator<Piece> {
  const threads = Math.min(wanted, count);
  const pool = new Piscina<Stretch, Made<Piece>>({
    filename: new URL('analysis-worker.js', import.meta.url).href,
    workerData: job,
    minThreads: threads,
    maxThreads: threads,
    // A thread has its next stretch at hand, even if this one is busy when it finishes.
    concurrentTasksPerWorker: here ? MOST_STRETCHES.forEachThread : 1,
  });
  // Ending the pool fails whatever is awaited, so that an interruption need not wait for a slow piece.
  void once(signal, 'abort').then(() => pool.destroy());
  // A result that arrives after the pool has ended is also raised here, when nothing awaits it any more.
  let failure: unknown;
  pool.on('error', (error: unknown) => {
    failure ??= error;
    void pool.destroy();
  });

  const turns: Turn<Piece>[] = [];
  const mostAway = threads * MOST_STRETCHES.forEachThread;
  const end = first + count;
  let [next, size, away] = [first, 1, 0];
  const hasRoom = () => next < end && turns.length < mostAway + MOST_STRETCHES.madeHere;
  /** The last stretches are made sooner here than at the back of another thread's queue. */
  const isLeftForHere = () => here !== undefined && end - next <= size * Math.floor(away / threads);

  function nextStretch(): Stretch {
    const stretch = { first: next, count: Math.min(size, end - next) };
    next += stretch.count;
    return stretch;
  }

  function sendAway(): void {
    away++;
    const arrival = pool.run(nextStretch()).finally(() => {
      turn.hasArrived = true;
      away--;
    });
    const turn = { arrival, hasArrived: false };
    turns.push(turn);
    // A failure is reported when its turn comes, and not at all if the job ends before then.
    turn.arrival.catch(() => {});
  }

  try {
    while (!signal.aborted) {
      while (hasRoom() && away < mostAway && !isLeftForHere()) sendAway();
      const [head] = turns;
      if (head === undefined) return;
      if (!head.hasArrived && here && hasRoom()) {
        const made = makeStretch(here, nextStretch());
        turns.push({ arrival: Promise.resolve(made), hasArrived: true });
        size = sizeAfter(made, size);
        await nextTurn();
        continue;
      }
      const made = await head.arrival;
      turns.shift();
      size = sizeAfter(made, size);
      yield* made.pieces;
    }
  } catch (error) {
    if (!signal.aborted) throw failure ?? error;
  } finally {
    await pool.destroy();
  }
}
