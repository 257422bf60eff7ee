import type { Seen, State } from '@tallystone/core';
import { deepEqual, type Override, type TypedFaces } from '@tallystone/events';
import { hashOf } from '../../play/state-hash.ts';
import { plus, type Weight } from './weight.ts';

/** What the action under way has yet to use. */
interface Typed {
  readonly faces: readonly TypedFaces[];
  /** The override in force now, and whether any save has taken it. */
  readonly override: Override | null;
  readonly overrideUsed: boolean;
}

/** One way that things may stand, with its chance. */
export interface World {
  readonly state: State;
  readonly seen: Seen;
  /** The time at which the current stage ends. */
  readonly until: number;
  readonly typed: Typed | null;
  /** The first day whose values have yet to be read, if days are followed. */
  readonly nextDay: number;
  weight: Weight;
}

/** Worlds at one place in a script. Equal ones are kept as one, with their chances added. */
export class Worlds {
  readonly all: World[] = [];
  readonly #byHash = new Map<number, World[]>();

  add(world: World): void {
    const hash = hashOf(world.seen, hashOf(world.state, world.until | 0)) >> 1;
    const alike = this.#byHash.get(hash);
    const equal = alike?.find((other) => areEqual(world, other));
    if (equal) {
      equal.weight = plus(equal.weight, world.weight);
      return;
    }
    if (alike) alike.push(world);
    else this.#byHash.set(hash, [world]);
    this.all.push(world);
  }
}

function areEqual(a: World, b: World): boolean {
  return (
    a.until === b.until &&
    a.nextDay === b.nextDay &&
    deepEqual(a.state, b.state) &&
    deepEqual(a.seen, b.seen) &&
    deepEqual(a.typed, b.typed)
  );
}
