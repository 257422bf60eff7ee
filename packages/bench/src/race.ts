/** Plays one run, and gives the value of its measure. True counts as 1. */
export type Play = (run: number) => number | boolean;

export interface Result {
  readonly name: string;
  /** Runs a second, in the median lap. */
  readonly rate: number;
  readonly runs: number;
  readonly mean: number;
  /** The variance of `mean`. */
  readonly variance: number;
}

const LAPS = 7;
const LAP_MS = 200;

class Runner {
  readonly #name: string;
  readonly #play: Play;
  readonly #rates: number[] = [];
  #runs = 0;
  #sum = 0;
  #squares = 0;

  constructor(name: string, play: Play) {
    this.#name = name;
    this.#play = play;
  }

  lap(): void {
    const [before, began] = [this.#runs, performance.now()];
    let elapsed = 0;
    // The strides grow, so that looking at the clock costs the fastest contender nothing.
    for (let stride = 1; elapsed < LAP_MS; stride += 1 + (stride >> 2)) {
      for (let step = 0; step < stride; step++) {
        const value = Number(this.#play(++this.#runs));
        this.#sum += value;
        this.#squares += value * value;
      }
      elapsed = performance.now() - began;
    }
    this.#rates.push(((this.#runs - before) / elapsed) * 1000);
  }

  get result(): Result {
    const runs = this.#runs;
    const mean = this.#sum / runs;
    const variance = Math.max(0, this.#squares / runs - mean * mean) / (runs - 1);
    return { name: this.#name, rate: median(this.#rates), runs, mean, variance };
  }
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN;
}

/** Times contenders on one core. They take their laps in turn, so that a busy spell slows them all alike. */
export function race(contenders: Readonly<Record<string, Play>>): Result[] {
  const runners = Object.entries(contenders).map(([name, play]) => new Runner(name, play));
  for (let lap = 0; lap < LAPS; lap++) for (const runner of runners) runner.lap();
  return runners.map(({ result }) => result);
}
