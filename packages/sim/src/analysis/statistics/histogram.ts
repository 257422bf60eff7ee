/** A value, and the first run that gave it. */
export interface Example {
  readonly run: number;
  readonly value: number;
}

export interface Bin extends Example {
  count: number;
}

const MOST_BINS = 4096;

/** Counts each value by itself until there are too many, and then in ever wider bins, so memory stays flat. */
export class Histogram {
  #bins = new Map<number, Bin>();
  #width = 0;

  add(value: number, run: number): void {
    const key = this.#keyOf(value);
    const bin = this.#bins.get(key);
    if (bin) bin.count++;
    else this.#bins.set(key, { value, run, count: 1 });
    while (this.#bins.size > MOST_BINS) this.#widen();
  }

  /** From the lowest value to the highest. */
  bins(): Bin[] {
    return [...this.#bins.values()].toSorted((a, b) => a.value - b.value);
  }

  /** A run from the bin in which this share of the runs is reached. */
  quantile(share: number): Example | undefined {
    const bins = this.bins();
    let left = share * bins.reduce((total, { count }) => total + count, 0);
    return bins.find(({ count }) => (left -= count) <= 0);
  }

  #keyOf(value: number): number {
    return this.#width === 0 ? value : Math.floor(value / this.#width);
  }

  #widen(): void {
    const narrow = this.#bins;
    this.#width = this.#width * 2 || 1 / 64;
    this.#bins = new Map();
    for (const bin of narrow.values()) {
      const earlier = this.#bins.get(this.#keyOf(bin.value));
      if (earlier) earlier.count += bin.count;
      else this.#bins.set(this.#keyOf(bin.value), bin);
    }
  }
}
