import type { Seen, State } from '@tallystone/core';
import { deepEqual, type Override, type Seat, type TypedFaces } from '@tallystone/events';
import { hashOf, hashOfState } from '../../play/short-cuts/state-hash.ts';

/** What the action under way has yet to use. */
interface Typed {
  readonly faces: readonly TypedFaces[];
  /** The override in force now, and whether any save has taken it. */
  readonly override: Override | null;
  readonly overrideUsed: boolean;
}

/** All that the rest of a story depends on, but for the place in its script. */
export interface Situation {
  readonly state: State;
  readonly seen: Seen;
  /** Of the stage under way. */
  readonly secondsLeft: number;
  readonly typed: Typed | null;
  /** The first day whose values have yet to be read, if days are followed. */
  readonly nextDay: number;
}

/** Keeps one object for each set of equal situations, so that they can be told apart by identity. */
export class Situations {
  size = 0;
  readonly #byHash = new Map<number, Situation[]>();
  readonly #seats: readonly Seat[] | undefined;

  constructor(seats: readonly Seat[] | undefined) {
    this.#seats = seats;
  }

  intern(situation: Situation): Situation {
    const hash =
      hashOf(situation.seen, hashOfState(situation.state, this.#seats, situation.secondsLeft | 0)) >> 1;
    const alike = this.#byHash.get(hash);
    for (const other of alike ?? []) if (areEqual(situation, other)) return other;
    if (alike) alike.push(situation);
    else this.#byHash.set(hash, [situation]);
    this.size++;
    return situation;
  }
}

function areEqual(a: Situation, b: Situation): boolean {
  return (
    a.secondsLeft === b.secondsLeft &&
    a.nextDay === b.nextDay &&
    deepEqual(a.state, b.state) &&
    deepEqual(a.seen, b.seen) &&
    deepEqual(a.typed, b.typed)
  );
}
