import { setImmediate as nextTurn } from 'node:timers/promises';
import { workerData } from 'node:worker_threads';
import { taskRunner, type Job, type Task } from '@tallystone/sim';

const run = taskRunner(workerData as Job);

export default async function work(task: Task): Promise<unknown[]> {
  // Tasks that arrive together would otherwise be sent back together, and the thread would then stand idle.
  await nextTurn();
  return run(task);
}
