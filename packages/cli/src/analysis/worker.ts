import { setImmediate as nextTurn } from 'node:timers/promises';
import { workerData } from 'node:worker_threads';
import { piecesOf, type Job } from '@tallystone/sim';
import { makeStretch, type Made, type Stretch } from './stretch.ts';

const pieces = piecesOf(workerData as Job);

export default async function work(stretch: Stretch): Promise<Made<unknown>> {
  // Stretches that arrive together would otherwise be sent back together, and the thread would then stand idle.
  await nextTurn();
  return makeStretch(pieces, stretch);
}
