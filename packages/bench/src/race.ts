import { once } from 'node:events';
import { resolve } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { Contender } from './contenders.ts';

/** What a contender did in one lap. The sums are of the measure, and of its square. */
export interface Lap {
  readonly runs: number;
  readonly seconds: number;
  readonly sum: number;
  readonly squares: number;
}

export interface Result {
  readonly name: string;
  /** Runs a second, in the median lap. */
  readonly rate: number;
  readonly runs: number;
  readonly mean: number;
  /** The variance of `mean`. */
  readonly variance: number;
}

const LAPS = 9;

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN;
}

/**
 * Times contenders on one core. They take their laps in turn, so that a busy spell slows them all alike. Each has a
 * thread of its own, because code that has met frozen states plays a batch at half the speed.
 */
export async function race(
  contenders: Readonly<Record<string, Contender>>,
  lapSeconds = 0.2,
): Promise<Result[]> {
  const runners = Object.entries(contenders).map(([name, workerData]) => ({
    name,
    worker: new Worker(resolve('dist/runner.js'), { workerData }),
    laps: [] as Lap[],
  }));
  for (let lap = 0; lap < LAPS; lap++) {
    for (const { worker, laps } of runners) {
      worker.postMessage(lapSeconds, []);
      laps.push(...((await once(worker, 'message')) as [Lap]));
    }
  }
  await Promise.all(runners.map(({ worker }) => worker.terminate()));
  return runners.map(({ name, laps }) => resultOf(name, laps));
}

function resultOf(name: string, laps: readonly Lap[]): Result {
  const total = (part: keyof Lap) => laps.reduce((sum, lap) => sum + lap[part], 0);
  const runs = total('runs');
  const mean = total('sum') / runs;
  const variance = Math.max(0, total('squares') / runs - mean * mean) / (runs - 1);
  return { name, rate: median(laps.map((lap) => lap.runs / lap.seconds)), runs, mean, variance };
}
