/** What a mean and its interval need of a sample, in constant memory (Welford's method). */
export class Moments {
  count = 0;
  /** The sum of the squared distances from the mean. */
  squares = 0;
  min = Infinity;
  max = -Infinity;
  /** A sum, not a running mean, so that 41 in 100 is 0.41 to the last digit. */
  sum = 0;

  get mean(): number {
    return this.min === this.max ? this.min : this.sum / this.count;
  }

  add(value: number): void {
    const before = this.count === 0 ? value : this.mean;
    this.count++;
    this.sum += value;
    if (value < this.min) this.min = value;
    if (value > this.max) this.max = value;
    this.squares += (value - before) * (value - this.mean);
  }
}
