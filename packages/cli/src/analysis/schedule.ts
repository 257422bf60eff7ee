import { availableParallelism } from 'node:os';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Job, Pieces } from '@tallystone/sim';

/** In milliseconds. Threads take a while to start and to warm up, so a small job is done without them. */
const TRIAL = 200;
const WORTH_SHARING = 1000;
const BETWEEN_TURNS = 20;

/**
 * Gives a job's pieces in order, until they run out or the user presses Ctrl-C. Unless a number of workers is
 * asked for, it starts on this thread, and turns to every core if much is left.
 */
export async function* inOrder<Piece>(
  job: Job,
  pieces: Pieces<Piece>,
  workers?: number,
): AsyncGenerator<Piece> {
  const threads = workers ?? availableParallelism();
  const interruption = new AbortController();
  const { signal } = interruption;
  const interrupt = () => interruption.abort();
  // A second Ctrl-C finds no listener, and ends the program at once.
  process.once('SIGINT', interrupt);

  const started = performance.now();
  let done = 0;
  let lastTurn = started;
  function isWorthSharing(): boolean {
    if (threads === 1 || pieces.count - done < 2) return false;
    const spent = performance.now() - started;
    return workers !== undefined || (spent > TRIAL && (spent / done) * (pieces.count - done) > WORTH_SHARING);
  }

  try {
    while (done < pieces.count && !signal.aborted && !isWorthSharing()) {
      yield pieces.make(done++);
      if (performance.now() - lastTurn < BETWEEN_TURNS) continue;
      await nextTurn();
      lastTurn = performance.now();
    }
    if (done === pieces.count || signal.aborted) return;
    const { onThreads } = await import('./threads.ts');
    yield* onThreads<Piece>(job, { first: done, count: pieces.count - done }, threads, signal);
  } finally {
    process.off('SIGINT', interrupt);
  }
}
