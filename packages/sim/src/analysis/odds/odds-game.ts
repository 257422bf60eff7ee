import {
  copyState,
  Game,
  reduce,
  SYSTEMS,
  TypedFacePool,
  Watches,
  type Rulebook,
  type Seen,
  type State,
  type StateDraft,
} from '@tallystone/core';
import type { Event } from '@tallystone/events';
import { Entangled } from './apart.ts';
import { BranchingDice } from './branching-dice.ts';
import type { Meter } from './budget.ts';
import type { DailyOdds } from './daily-odds.ts';
import type { Forecast } from './forecast.ts';
import { ReadStats } from './read-stats.ts';
import type { World } from './worlds.ts';

const STATISTICS = SYSTEMS.flatMap(({ statistics }) => statistics ?? []);

export interface OddsContext {
  readonly rules: Rulebook;
  readonly watches: Watches;
  readonly meter: Meter;
  /** Null to track every stat. */
  readonly stats: ReadStats | null;
  /** Whether some of the party are solved in another group. */
  readonly isApart: boolean;
  readonly daily: DailyOdds | null;
  readonly forecast: Forecast | null;
}

/** Takes the rules' own steps on copies of a world, once for each way that the dice can fall. */
export class OddsGame extends Game {
  readonly keepsRecord = false;
  readonly dice = new BranchingDice();
  readonly meter: Meter;
  readonly daily: DailyOdds | null;
  readonly forecast: Forecast | null;
  readonly #stats: ReadStats | null;
  readonly #isApart: boolean;
  #nextDay = 0;
  #seen: Seen = [];

  constructor(opening: State, { rules, watches, meter, stats, isApart, daily, forecast }: OddsContext) {
    super(opening, rules);
    this.meter = meter;
    this.daily = daily;
    this.forecast = forecast;
    if (daily)
      this.beforeClockMoves = (time) =>
        void (this.#nextDay = daily.before(time, this.#nextDay, this.state, this.#seen));
    this.#stats = stats;
    this.#isApart = isApart;
    this.onRead = stats?.onRead ?? null;
    if (!watches.isEmpty) this.onStep = (view) => watches.observe(view, this.#seen);
  }

  override tracks(stat: string): boolean {
    return this.#stats?.tracks(stat) ?? true;
  }

  emit(event: Event): void {
    // Anyone may give first aid.
    if (this.#isApart && event.type === 'bleeding') throw new Entangled();
    const state = this.state as StateDraft;
    reduce(state, event);
    for (const statistic of STATISTICS) {
      if (event.type === statistic.raisedBy && !this.tracks(statistic.stat)) statistic.wipe(state, event);
    }
  }

  /** `step` gives the time to which the clock is then to run. */
  branch(
    { state, seen, typed, nextDay, weight }: World,
    step: () => number,
    reach: (world: World) => void,
  ): void {
    do {
      this.meter.step(state.characters.length);
      this.show(copyState(state));
      this.#seen = this.onStep ? [...seen] : seen;
      this.#nextDay = nextDay;
      const pool = typed && new TypedFacePool(typed.faces, null);
      this.dice.given = pool;
      this.dice.begin(weight);
      this.override = typed?.override ?? null;
      this.overrideUsed = typed?.overrideUsed ?? false;

      const until = step();
      const left = pool && { faces: pool.unused(), override: this.override, overrideUsed: this.overrideUsed };
      this.daily?.endStep(this.dice.weight);
      reach({
        state: this.state,
        seen: this.#seen,
        until,
        typed: left,
        nextDay: this.#nextDay,
        weight: this.dice.weight,
      });
    } while (this.dice.advance());
  }
}
