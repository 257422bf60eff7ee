/** Counts the cases that a property has met, so that its test can show that it did not hold for want of them. */
export class CaseCoverage {
  readonly #counts = new Map<string, number>();

  note(what: string): void {
    this.#counts.set(what, (this.#counts.get(what) ?? 0) + 1);
  }

  /** Those of `cases` that were met fewer than `times` times. */
  rarerThan(times: number, cases: readonly string[]): string[] {
    return cases.filter((what) => (this.#counts.get(what) ?? 0) < times);
  }
}
