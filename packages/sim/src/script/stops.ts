import type { Place, Program, Step } from './program.ts';

/** Those that are about to take the same step of the same pass. */
interface Stop<Held> {
  readonly step: Step;
  readonly place: Place;
  readonly held: Held;
}

/** Where many plays of one script are waiting. Those furthest behind go first, so that paths which part can meet again. */
export class Stops<Held> {
  /** The outer ones come first. */
  readonly #repeats: readonly { readonly start: number; readonly exit: number; readonly depth: number }[];
  readonly #empty: () => Held;
  readonly #stops: Stop<Held>[] = [];

  constructor(program: Program, empty: () => Held) {
    this.#repeats = program.flatMap((head, start) =>
      head.op === 'repeat' ? { start, exit: head.exit, depth: head.depth } : [],
    );
    this.#empty = empty;
  }

  /** What waits to take `step`, which `place` has just moved past. */
  at(step: Step, place: Place): Held {
    // The hindmost is last.
    const stops = this.#stops;
    let index = stops.length;
    for (; index > 0; index--) {
      const other = stops[index - 1] as Stop<Held>;
      const lead = this.#lead(place, other.place);
      if (lead === 0) return other.held;
      if (lead < 0) break;
    }
    const held = this.#empty();
    stops.splice(index, 0, { step, place, held });
    return held;
  }

  takeHindmost(): Stop<Held> | undefined {
    return this.#stops.pop();
  }

  /** Above 0 if `a` is further on than `b`. Within a repeat that is around both, a later pass is further on. */
  #lead(a: Place, b: Place): number {
    for (const { start, exit, depth } of this.#repeats) {
      const passes = (a.passes[depth] ?? 0) - (b.passes[depth] ?? 0);
      if (passes !== 0 && start < Math.min(a.next, b.next) && Math.max(a.next, b.next) < exit) return passes;
    }
    return a.next - b.next;
  }
}
