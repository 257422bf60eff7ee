import type { Roll } from '@tallystone/events';
import type { Dice, FaceSource, Purpose } from './dice.ts';
import { faceAt, takePlaces, type Stream, type Streams } from './streams.ts';

/** Seeded dice for run after run, which remember no faces. */
export class BatchDice implements Dice {
  given: FaceSource | null = null;
  readonly #streams: Streams;
  #run = 1;
  #highestRun = 1;

  constructor(streams: Streams) {
    this.#streams = streams;
  }

  get run(): number {
    return this.#run;
  }

  /** Starts a run. If it may have been played before, a stream could still stand where that play left it. */
  set run(run: number) {
    if (run <= this.#highestRun) this.#streams.rewind();
    else this.#highestRun = run;
    this.#run = run;
  }

  against(purpose: Purpose, count: number, sides: number): number {
    let lowest = sides;
    for (let die = 0; die < count; die++) lowest = Math.min(lowest, this.sum(purpose, 1, sides));
    return lowest;
  }

  sum(purpose: Purpose, count: number, sides: number): number {
    const stream = this.streamOf(purpose);
    const first = takePlaces(stream, this.#run, purpose.occasion, count);
    let total = 0;
    for (let place = first; place < first + count; place++) {
      total += this.given?.take(purpose, place, sides) ?? faceAt(stream, place, sides);
    }
    return total;
  }

  streamOf(purpose: Purpose): Stream {
    return this.#streams.of(purpose);
  }

  latest(): Roll {
    throw new Error('a batch keeps no record of its dice');
  }
}
