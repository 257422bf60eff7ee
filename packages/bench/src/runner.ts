import { parentPort, workerData } from 'node:worker_threads';
import { playFor, type Contender } from './contenders.ts';
import type { Lap } from './race.ts';

const play = await playFor(workerData as Contender);
let played = 0;

function runLap(seconds: number): Lap {
  const lap = { runs: 0, seconds: 0, sum: 0, squares: 0 };
  const began = performance.now();
  // Reads the clock less and less often, so that it does not slow the fastest contender.
  for (let stride = 1; lap.seconds < seconds; stride += 1 + (stride >> 2)) {
    for (let step = 0; step < stride; step++) {
      const value = Number(play(++played));
      lap.sum += value;
      lap.squares += value * value;
    }
    lap.runs += stride;
    lap.seconds = (performance.now() - began) / 1000;
  }
  return lap;
}

parentPort?.on('message', (seconds: number) => parentPort?.postMessage(runLap(seconds), []));
