/** Four, and as many to grow into. */
const BYTES_IN_CELL = 8;

/**
 * The paths that runs have taken, as one list of numbers, which stays in the processor's cache where objects would
 * not. A node is the index of its first cell. A slot is a cell that leads on: to a roll, to an arrival (negated), or,
 * while no run has gone that way, to UNKNOWN.
 */
export class Graph {
  cells = new Int32Array(1024);
  #used = 1;
  /** Roughly what it takes up, with whatever its cells stand for. */
  bytes = 0;
  readonly #maxBytes: number;

  constructor(maxBytes: number) {
    this.#maxBytes = maxBytes;
  }

  hasRoomFor(cells: number): boolean {
    return this.bytes + cells * BYTES_IN_CELL < this.#maxBytes;
  }

  /** A node that begins with these cells, and has so many slots after them. */
  add(head: readonly number[], slots: number): number {
    const node = this.#used;
    this.#used += head.length + slots;
    this.bytes += (head.length + slots) * BYTES_IN_CELL;
    if (this.#used > this.cells.length) {
      const larger = new Int32Array(2 * this.#used);
      larger.set(this.cells);
      this.cells = larger;
    }
    for (let cell = 0; cell < head.length; cell++) this.cells[node + cell] = head[cell] as number;
    return node;
  }
}

export const UNKNOWN = 0;

/** 1 if what a slot holds is a roll, and else 0. A comparison would be a branch that the processor cannot predict. */
export const isRoll = (next: number) => (0 - next) >>> 31;

// The cells of a roll: what the rules asked of the dice, how a run comes to it, and a slot for each answer.
export const STREAM = 0;
export const OCCASION = 1;
export const COUNT = 2;
export const SIDES = 3;
/** The face that the lowest die has to reach, or SUM or FIGURE. */
export const TARGET = 4;
/** The roll before it in its move, or UNKNOWN. */
export const ROLL_BEFORE = 5;
export const SLOT_BEFORE = 6;
export const BRANCHES = 7;

export const SUM = 0;
/** As a TARGET: no dice, but the reading of a figure that differs between cells. STREAM is then its axis. */
export const FIGURE = -1;

// The cells of an arrival, which ends a move.
export const SNAPSHOT = 0;
/** The days by which its state was put back. */
export const DAYS_BACK = 1;
