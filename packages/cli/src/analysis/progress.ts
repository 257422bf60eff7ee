import { SingleBar } from 'cli-progress';

const QUIET_MILLISECONDS = 400;

/** A bar on standard error, which appears only on a terminal and only when the work turns out to be long. */
export class Progress {
  readonly #started = performance.now();
  readonly #bar: SingleBar;
  #isShown = false;

  constructor(unit: string) {
    this.#bar = new SingleBar({
      format: `{bar} {percentage}%  {value} of {total} ${unit}`,
      formatValue: (value, _, type) =>
        type === 'percentage' ? String(value) : value.toLocaleString('en-US'),
      barCompleteChar: '█',
      barIncompleteChar: '·',
      barsize: 24,
      clearOnComplete: true,
      // Otherwise it switches the terminal's wrapping off, and an abrupt end would leave it so.
      linewrap: true,
    });
  }

  show(done: number, total: number): void {
    if (this.#isShown) {
      this.#bar.setTotal(total);
      this.#bar.update(done);
    } else if (performance.now() - this.#started > QUIET_MILLISECONDS) {
      this.#isShown = true;
      this.#bar.start(total, done);
    }
  }

  end(): void {
    this.#bar.stop();
  }
}
