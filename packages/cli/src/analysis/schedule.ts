import { availableParallelism } from 'node:os';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Job, Pieces } from '@tallystone/sim';

/** The first pieces are several times slower than the rest, as they would be on any new thread. */
const WARM_AFTER = { pieces: 4, leastMilliseconds: 200, mostMilliseconds: 1000 };
/** In milliseconds of work that seems to be left. A smaller job is over before a new thread is of use. */
const WORTH_SHARING = { whenCold: 6000, whenWarm: 1500 };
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
  let lastTurn = { at: started, done };
  let millisecondsLeft = 0;
  function isWorthSharing(): boolean {
    if (threads === 1 || pieces.count - done < 2) return false;
    const isWarm =
      lastTurn.at - started >
      (done < WARM_AFTER.pieces ? WARM_AFTER.mostMilliseconds : WARM_AFTER.leastMilliseconds);
    return workers !== undefined || millisecondsLeft > WORTH_SHARING[isWarm ? 'whenWarm' : 'whenCold'];
  }

  try {
    while (done < pieces.count && !signal.aborted && !isWorthSharing()) {
      yield pieces.make(done++);
      const spent = performance.now() - lastTurn.at;
      if (spent < BETWEEN_TURNS) continue;
      millisecondsLeft = (spent / (done - lastTurn.done)) * (pieces.count - done);
      await nextTurn();
      lastTurn = { at: performance.now(), done };
    }
    if (done === pieces.count || signal.aborted) return;
    const { onThreads } = await import('./threads.ts');
    // Exact odds take seconds a piece, and Ctrl-C would have to wait for one that was being made here.
    const sharing =
      job.runs === 'exact' ? { threads, signal } : { threads: threads - 1, here: pieces, signal };
    yield* onThreads<Piece>(job, { first: done, count: pieces.count - done }, sharing);
  } finally {
    process.off('SIGINT', interrupt);
  }
}
