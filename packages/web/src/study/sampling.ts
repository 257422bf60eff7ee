import { chunkCount, type Chunk, type Job } from '@tallystone/sim';
import { PLAYERS } from './threads.ts';

/** Shares a job among the workers, and hands over its chunks in order, so the result is the terminal's own. */
export async function playInOrder(
  job: Job<number>,
  signal: AbortSignal,
  take: (chunk: Chunk) => void,
): Promise<void> {
  const json = JSON.stringify(job);
  const count = chunkCount({ cells: job.documents.length, runs: job.runs });
  const early = new Map<number, Chunk>();
  let [handedOut, taken] = [0, 0];

  await Promise.all(
    PLAYERS.map(async (player) => {
      while (handedOut < count) {
        const index = handedOut++;
        early.set(index, await player.run(signal, (tasks) => tasks.play(json, index)));
        for (let chunk; (chunk = early.get(taken)); early.delete(taken++)) take(chunk);
      }
    }),
  );
}
