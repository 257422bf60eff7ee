/** Thrown on finding that a cache costs more than it is likely to save. */
export class NoPayoff extends Error {}

/** What a move that misses the cache costs, in moves of plain play. */
const COST = { decided: 1.6, recorded: 6 };
/** The most that a cache may lose while it fills: so many moves, and a share of all that are planned. */
const MOST_LOST = { moves: 3000, share: 0.1 };

/** Holds a cache against plain play, which is quicker for a story whose states seldom repeat. */
export class Payoff {
  readonly #plannedRuns: number;
  #runs = 0;
  #moves = 0;
  #cost = 0;

  constructor(plannedRuns: number) {
    this.#plannedRuns = plannedRuns;
  }

  noteRuns(count: number): void {
    this.#runs += count;
  }

  noteMiss(isRecorded: boolean): void {
    this.#cost += isRecorded ? COST.recorded : COST.decided;
  }

  /** Throws NoPayoff once too much has been lost. */
  noteMoves(count: number): void {
    this.#moves += count;
    const planned = (this.#moves / this.#runs) * this.#plannedRuns;
    if (this.#cost - this.#moves > MOST_LOST.moves + MOST_LOST.share * planned) throw new NoPayoff();
  }
}
