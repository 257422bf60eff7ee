import type { Stage } from '@tallystone/core';
import type { OddsGame, Step, Transition } from './odds-game.ts';
import { Situations, type Situation } from './situations.ts';
import { times } from './weight.ts';
import type { World } from './worlds.ts';

/** Situations that are remembered besides those in use. At about a kilobyte each, this bounds the memory. */
const MOST_REMEMBERED = 40_000;

/** What a step does from a situation: it starts a stage, or takes the next timer. */
type Move = Stage | 'timer';

/** Asks the rules once where a move leads from a situation, and after that only multiplies chances. */
export class Transitions {
  readonly game: OddsGame;
  #situations: Situations;
  readonly #known = new Map<Move, Map<Situation, readonly Transition[]>>();
  readonly intern = (situation: Situation) => this.#situations.intern(situation);

  constructor(game: OddsGame) {
    this.game = game;
    this.#situations = new Situations(game.seats);
  }

  /** The same world, with a part of its situation replaced. */
  changed({ situation, weight, putBack }: World, part: Partial<Situation>): World {
    return { situation: this.intern({ ...situation, ...part }), weight, putBack };
  }

  /** Takes each world through a move, of which `step` is the rule. */
  follow(worlds: readonly World[], move: Move, step: Step, reach: (world: World) => void): void {
    const { game } = this;
    const known = this.#known.get(move) ?? new Map<Situation, readonly Transition[]>();
    this.#known.set(move, known);
    for (const world of worlds) {
      let transitions = known.get(world.situation);
      if (transitions) game.meter.lightSteps(transitions.length);
      else known.set(world.situation, (transitions = game.branch(world.situation, step, this.intern)));
      for (const { to, chance, putBack, readings } of transitions) {
        const weight = transitions.length === 1 ? world.weight : times(world.weight, chance);
        game.daily?.add(readings, weight);
        reach({ situation: to, weight, putBack: world.putBack + putBack });
      }
    }
  }

  /** Forgets all but the `count` worlds in use, if too much else is remembered. */
  makeRoom(count: number, inUse: () => readonly World[]): void {
    if (this.#situations.size < count + MOST_REMEMBERED) return;
    this.#known.clear();
    this.#situations = new Situations(this.game.seats);
    for (const { situation } of inUse()) this.intern(situation);
  }
}
