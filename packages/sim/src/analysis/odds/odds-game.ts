import {
  characterAt,
  copyState,
  Game,
  reduce,
  TypedFacePool,
  type Rulebook,
  type State,
  type StateDraft,
} from '@tallystone/core';
import type { Event } from '@tallystone/events';
import type { Seen, Watches } from '../../measures/watches.ts';
import { BranchingDice } from './branching-dice.ts';
import type { Meter } from './budget.ts';
import { idleRolls } from './reading.ts';
import type { World } from './worlds.ts';

export interface OddsSetting {
  readonly rules: Rulebook;
  readonly watches: Watches;
  readonly meter: Meter;
  /** Stats that nothing will read. Changes to them are not recorded, so they tell no worlds apart. */
  readonly unread: ReadonlySet<string>;
}

/** Takes the rules' own steps on copies of a world, once for each way that the dice can fall. */
export class OddsGame extends Game {
  readonly keepsRecord = false;
  readonly dice: BranchingDice;
  readonly meter: Meter;
  readonly #unread: ReadonlySet<string>;
  #seen: Seen = [];

  constructor(opening: State, { rules, watches, meter, unread }: OddsSetting) {
    super(opening, rules);
    this.dice = new BranchingDice(idleRolls(rules, unread));
    this.meter = meter;
    this.#unread = unread;
    if (!watches.isEmpty) this.onStep = (view) => watches.observe(view, this.#seen);
  }

  emit(event: Event): void {
    if (event.type === 'ability-damaged' && this.#unread.has(event.ability)) return;
    if (event.type === 'modifier-imposed' && this.#unread.has(event.modifier.stat)) return;
    const state = this.state as StateDraft;
    reduce(state, event);
    if (event.type === 'addicted' && this.#unread.has('timesaddicted')) {
      for (const habit of characterAt(state, event.who).habits) habit.timesAddicted = 0;
    }
  }

  /** `step` gives the time to which the clock is then to run. */
  branch({ state, seen, typed, weight }: World, step: () => number, reach: (world: World) => void): void {
    do {
      this.meter.step(state.characters.length);
      this.show(copyState(state));
      this.#seen = this.onStep ? [...seen] : seen;
      const pool = typed && new TypedFacePool(typed.faces, null);
      this.dice.given = pool;
      this.dice.begin(weight);
      this.override = typed?.override ?? null;
      this.overrideUsed = typed?.overrideUsed ?? false;

      const until = step();
      const left = pool && { faces: pool.unused(), override: this.override, overrideUsed: this.overrideUsed };
      reach({ state: this.state, seen: this.#seen, until, typed: left, weight: this.dice.weight });
    } while (this.dice.advance());
  }
}
