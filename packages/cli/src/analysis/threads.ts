import { once } from 'node:events';
import type { Job } from '@tallystone/sim';
import { Piscina } from 'piscina';

/** Consecutive pieces of a job, which go to one thread together. */
export interface Stretch {
  readonly first: number;
  readonly count: number;
}

interface Made<Piece> {
  readonly pieces: readonly Piece[];
  readonly milliseconds: number;
}

/** Long enough that messages cost little, and short enough that the threads finish together. */
const STRETCH = { milliseconds: 25, mostPieces: 100 };
/** Only so much is ever under way or waiting for its turn, so memory stays flat. */
const STRETCHES_FOR_EACH_THREAD = 3;

/** Shares out a stretch of a job, and gives its pieces in order. */
export async function* onThreads<Piece>(
  job: Job,
  { first, count }: Stretch,
  workers: number,
  signal: AbortSignal,
): AsyncGenerator<Piece> {
  const threads = Math.min(workers, count);
  const filename = new URL('analysis-worker.js', import.meta.url).href;
  const pool = new Piscina<Stretch, Made<Piece>>({
    filename,
    workerData: job,
    minThreads: threads,
    maxThreads: threads,
  });
  const underWay: Promise<Made<Piece>>[] = [];
  const end = first + count;
  let next = first;
  let size = 1;
  // Ending the pool fails whatever is awaited, so that an interruption need not wait for a slow piece.
  void once(signal, 'abort').then(() => pool.destroy());
  // A result that arrives after the pool has ended is also raised here, when nothing awaits it any more.
  let failure: unknown;
  pool.on('error', (error: unknown) => {
    failure ??= error;
    void pool.destroy();
  });

  try {
    while (!signal.aborted) {
      while (next < end && underWay.length < threads * STRETCHES_FOR_EACH_THREAD) {
        const stretch = pool.run({ first: next, count: Math.min(size, end - next) });
        // A failure is reported when its turn comes, and not at all if the job ends before then.
        stretch.catch(() => {});
        underWay.push(stretch);
        next += size;
      }
      const made = await underWay.shift();
      if (!made) return;
      const fitting = Math.floor((STRETCH.milliseconds * made.pieces.length) / made.milliseconds);
      size = Math.max(1, Math.min(fitting, 2 * size, STRETCH.mostPieces));
      yield* made.pieces;
    }
  } catch (error) {
    if (!signal.aborted) throw failure ?? error;
  } finally {
    await pool.destroy();
  }
}
