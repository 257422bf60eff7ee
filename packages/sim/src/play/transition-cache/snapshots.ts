import type { Seen, State, View } from '@tallystone/core';
import { deepEqual, type Seat } from '@tallystone/events';
import { hashOf } from '../short-cuts/state-hash.ts';
import type { Graph } from './graph.ts';

export type Reading = (view: View, seen: Seen) => number;

/** All that the rest of a run depends on, but for its dice, its date and its place in the script. */
export interface Snapshot {
  readonly state: State;
  readonly seen: Seen;
  /** What has been read of it, at the end of a run. */
  values: Map<Reading, number> | null;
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
    const characters = this.#seats?.map((seat) => state.characters[seat]);
    const hash = hashOf(seen, hashOf(characters ? { ...state, characters } : state, 0)) >> 1;
    const alike = this.#byHash.get(hash);
    for (const node of alike ?? []) {
      const other = this.at(node);
      if (deepEqual(state, other.state) && deepEqual(seen, other.seen)) return node;
    }
    this.#graph.bytesLeft -= BYTES_IN_SNAPSHOT * (1 + (characters ?? state.characters).length);
    const node = 1 + this.#graph.add([this.#all.push({ state, seen, values: null }) - 1], this.#slots);
    if (alike) alike.push(node);
    else this.#byHash.set(hash, [node]);
    return node;
  }
}
