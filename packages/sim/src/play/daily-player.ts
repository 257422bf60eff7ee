import type { Plan } from '@tallystone/core';
import type { Scenario } from '../scenario/scenario.ts';
import { BatchPlayer } from './batch-player.ts';
import { DayReader, type DayRecorder } from './day-reader.ts';
import type { Halt } from './halt.ts';

/** A batch's player that also reads the measures day by day. */
export class DailyPlayer extends BatchPlayer {
  /** Of the latest run: each measure on day 0, then each on day 1, and so on. */
  readonly daily: Float64Array;
  readonly #reader: DayReader;
  readonly #record: DayRecorder = (day, values) => this.daily.set(values, day * values.length);
  #nextDay = 0;

  constructor(scenario: Scenario, days: number) {
    super(scenario);
    const { game } = this;
    this.daily = new Float64Array((days + 1) * scenario.measures.length);
    this.#reader = new DayReader(scenario.measures, days, game.state, scenario.rules);
    game.beforeClockMoves = (time) => {
      this.#nextDay = this.#reader.before(time, this.#nextDay, game.state, this.seen, this.#record);
    };
  }

  override play(run: number): Halt | null {
    this.#nextDay = 0;
    const halt = super.play(run);
    this.#reader.atEnd(this.#nextDay, this.game.state, this.seen, this.#record);
    return halt;
  }

  protected override act(plan: Plan): boolean {
    this.#nextDay = this.#reader.betweenSteps(this.#nextDay, this.game.state, this.seen, this.#record);
    return super.act(plan);
  }
}
