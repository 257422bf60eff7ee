import type { Holding, Item } from '@tallystone/events';
import { perCharacter } from '../../kernel/game/memo.ts';
import { bearerOf } from './bearer.ts';
import type { Shortfall } from './packing.ts';
import { withStacks, type Bearer, type Grade, type LoadSystem } from './system.ts';
import { systemOf } from './systems.ts';

/** A load with so many more of an item, or null if they have no place. */
interface Trial {
  readonly item: Item;
  readonly count: number;
  readonly laden: Weighing | null;
}

/** A load that someone has or might have. Each fact about it is worked out when it is first asked for. */
export class Weighing {
  readonly system: LoadSystem;
  readonly bearer: Bearer;
  /** What has lately been tried on top of it. */
  readonly trials: Trial[] = [];
  #grade: Grade | null = null;
  #shortfall: Shortfall | null = null;

  constructor(system: LoadSystem, bearer: Bearer) {
    this.system = system;
    this.bearer = bearer;
  }

  get grade(): Grade {
    return (this.#grade ??= this.system.grade(this.bearer));
  }

  get shortfall(): Shortfall {
    return (this.#shortfall ??= this.system.packer.shortfall(this.bearer));
  }

  get freeHands(): number {
    return this.system.packer.freeHands(this.bearer);
  }

  /** The same bearer's, with another load. */
  with(stacks: readonly Holding[], riders?: number): Weighing {
    return new Weighing(this.system, withStacks(this.bearer, stacks, riders));
  }

  isOf(system: LoadSystem, { sheet, terms, stacks, riders }: Bearer): boolean {
    const own = this.bearer;
    const isSameLoad = own.stacks === stacks && own.riders === riders;
    return isSameLoad && own.terms === terms && own.sheet === sheet && this.system === system;
  }
}

/** By seat. A weighing goes by values that never change, so it outlasts a wound, and serves every game. */
const latestWeighings: Weighing[] = [];

/** It is apart from the pace, so that a bonus to speed can depend on the load's step. */
export const weighingOf = perCharacter((view, who) => {
  const system = systemOf(view.rules);
  const bearer = bearerOf(view, who, system);
  const latest = latestWeighings[who];
  return latest?.isOf(system, bearer) ? latest : (latestWeighings[who] = new Weighing(system, bearer));
});
