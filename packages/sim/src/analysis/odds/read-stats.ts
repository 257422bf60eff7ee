/** Thrown on finding that a stat is read after all, when a change to it has been left out already. */
export class StatNeeded extends Error {}

/**
 * Learns which stats matter by watching what the rules and measures read. A change to one that nothing has read is
 * left out, so that more worlds are equal. If the stat is read later, the solution has to start again.
 */
export class ReadStats {
  readonly #read = new Set<string>();
  readonly #leftOut = new Set<string>();

  readonly onRead = (stat: string): void => {
    if (this.#read.has(stat)) return;
    this.#read.add(stat);
    if (!this.#leftOut.has(stat)) return;
    this.#leftOut.clear();
    throw new StatNeeded();
  };

  tracks(stat: string): boolean {
    if (this.#read.has(stat)) return true;
    this.#leftOut.add(stat);
    return false;
  }
}
