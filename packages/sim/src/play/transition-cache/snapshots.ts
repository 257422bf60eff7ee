import { copyState, moveTimes, type Seen, type State, type View } from '@tallystone/core';
import { DAY, deepEqual, type Seat } from '@tallystone/events';
import { hashOf, hashOfState } from '../short-cuts/state-hash.ts';
import type { Graph } from './graph.ts';

export type Reading = (view: View, seen: Seen) => number;

/** A snapshot on its true date, with what has been read of it. */
export interface Ending {
  readonly state: State;
  readonly seen: Seen;
  readonly values: Map<Reading, number>;
}

/** All that the rest of a run depends on, but for its dice, its date and its place in the script. */
export interface Snapshot {
  readonly state: State;
  readonly seen: Seen;
  /** Of the runs that have ended here, by the days that they were put back. Null if it is not cached. */
  readonly endings: (Ending | undefined)[] | null;
}

/** Roughly. A snapshot counts once for itself and once for each character. */
const BYTES_IN_SNAPSHOT = 600;

/** Gives equal snapshots one node, which has a slot for each move and question, after the snapshot's own number. */
export class Snapshots {
  readonly #graph: Graph;
  readonly #slots: number;
  readonly #seats: readonly Seat[] | undefined;
  readonly #all: Snapshot[] = [];
  readonly #byHash = new Map<number, number[]>();

  /** States may differ only in the characters of `seats`. */
  constructor(graph: Graph, slots: number, seats: readonly Seat[] | undefined) {
    this.#graph = graph;
    this.#slots = slots;
    this.#seats = seats;
  }

  at(node: number): Snapshot {
    return this.#all[this.#graph.cells[node - 1] as number] as Snapshot;
  }

  /** The state must not change afterwards. */
  nodeOf(state: State, seen: Seen): number {
    const hash = hashOf(seen, hashOfState(state, this.#seats, 0)) >> 1;
    const alike = this.#byHash.get(hash);
    for (const node of alike ?? []) {
      const other = this.at(node);
      if (deepEqual(state, other.state) && deepEqual(seen, other.seen)) return node;
    }
    this.#payFor(state);
    const node = 1 + this.#graph.add([this.#all.push({ state, seen, endings: [] }) - 1], this.#slots);
    if (alike) alike.push(node);
    else this.#byHash.set(hash, [node]);
    return node;
  }

  endingAt({ state, seen, endings }: Snapshot, daysBack: number): Ending {
    // The first day is moved forward by one.
    const known = endings?.[daysBack + 1];
    if (known) return known;
    const dated = copyState(state, this.#seats);
    moveTimes(dated, (time) => time + daysBack * DAY, this.#seats);
    const ending = { state: dated, seen, values: new Map<Reading, number>() };
    if (endings && this.#graph.hasRoomFor(0)) {
      endings[daysBack + 1] = ending;
      this.#payFor(dated);
    }
    return ending;
  }

  #payFor({ characters }: State): void {
    this.#graph.bytes += BYTES_IN_SNAPSHOT * (1 + (this.#seats ?? characters).length);
  }
}
