import {
  copyState,
  DATE,
  Game,
  reduce,
  TypedFacePool,
  Watches,
  type Rulebook,
  type Seen,
  type State,
  type StateDraft,
} from '@tallystone/core';
import type { Event, Seat } from '@tallystone/events';
import type { ReadStats } from '../../play/short-cuts/read-stats.ts';
import { moveToUsualDay } from '../../play/short-cuts/same-day.ts';
import { requireUnanswered } from '../../play/groups/apart.ts';
import { BranchingDice } from './branching-dice.ts';
import type { Meter } from './budget.ts';
import type { DailyOdds, Reading } from './daily-odds.ts';
import type { Forecast } from './forecast.ts';
import type { Situation } from './situations.ts';
import { plus, type Weight } from './weight.ts';

const NO_READINGS: readonly Reading[] = [];

/** Plays on the game's state. It takes the time at which the stage under way ends, and gives that of the next. */
export type Step = (until: number) => number;

export interface Transition {
  readonly to: Situation;
  chance: Weight;
  /** The seconds by which the clock was put back. */
  readonly putBack: number;
  /** Of the days that ended on the way. */
  readonly readings: readonly Reading[];
}

export interface OddsContext {
  readonly rules: Rulebook;
  readonly watches: Watches;
  readonly meter: Meter;
  /** Null to track every stat. */
  readonly stats: ReadStats | null;
  /** Given if the rest of the party are solved in other groups. States then share those characters. */
  readonly seats: readonly Seat[] | undefined;
  readonly daily: DailyOdds | null;
  readonly forecast: Forecast | null;
}

/** Takes the rules' own steps on copies of a state, once for each way that the dice can fall. */
export class OddsGame extends Game {
  readonly keepsRecord = false;
  readonly dice = new BranchingDice();
  readonly meter: Meter;
  readonly daily: DailyOdds | null;
  readonly forecast: Forecast | null;
  readonly seats: OddsContext['seats'];
  readonly #stats: ReadStats | null;
  #nextDay = 0;
  #seen: Seen = [];

  constructor(opening: State, { rules, watches, meter, stats, seats, daily, forecast }: OddsContext) {
    super(opening, rules);
    this.meter = meter;
    this.daily = daily;
    this.forecast = forecast;
    if (daily)
      this.beforeClockMoves = (time) =>
        void (this.#nextDay = daily.before(time, this.#nextDay, this.state, this.#seen));
    this.#stats = stats;
    this.seats = seats;
    this.onRead = stats?.onRead ?? null;
    if (!watches.isEmpty) this.onStep = (view) => watches.observe(view, this.#seen);
  }

  override tracks(stat: string): boolean {
    return this.#stats?.tracks(stat) ?? true;
  }

  emit(event: Event): void {
    if (this.seats) requireUnanswered(event);
    const state = this.state as StateDraft;
    reduce(state, event);
    this.#stats?.capAfter(event, state, this.rules);
  }

  /** Moves the state that is shown to the usual day if nothing reads the date, and gives the seconds that it went back. */
  forgetDate(): number {
    return this.tracks(DATE) ? 0 : moveToUsualDay(this.state as StateDraft, this.seats);
  }

  /** Every way that a step can go. */
  branch(from: Situation, step: Step, intern: (situation: Situation) => Situation): Transition[] {
    const { state, seen, typed } = from;
    const transitions: Transition[] = [];
    const byEnd = new Map<Situation, Transition>();
    do {
      this.meter.step((this.seats ?? state.characters).length);
      this.show(copyState(state, this.seats));
      this.#seen = this.onStep ? [...seen] : seen;
      this.#nextDay = from.nextDay;
      const pool = typed && new TypedFacePool(typed.faces, null);
      this.dice.given = pool;
      this.dice.begin();
      this.override = typed?.override ?? null;
      this.overrideUsed = typed?.overrideUsed ?? false;

      const secondsLeft = step(state.now + from.secondsLeft) - this.state.now;
      const left = pool && { faces: pool.unused(), override: this.override, overrideUsed: this.overrideUsed };
      const putBack = this.forgetDate();
      const to = intern({
        state: this.state,
        seen: this.#seen,
        secondsLeft,
        typed: left,
        nextDay: this.#nextDay,
      });
      const readings = this.daily?.takeReadings() ?? NO_READINGS;
      // Paths to one situation are one transition, unless they read different days on the way.
      const same = readings.length === 0 ? byEnd.get(to) : undefined;
      if (same) same.chance = plus(same.chance, this.dice.weight);
      else {
        const transition = { to, chance: this.dice.weight, putBack, readings };
        this.meter.hold(transitions.push(transition));
        if (readings.length === 0) byEnd.set(to, transition);
      }
    } while (this.dice.advance());
    return transitions;
  }
}
