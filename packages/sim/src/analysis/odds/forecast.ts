import { ODDS_BUDGET, OverBudget } from './budget.ts';

/** About a second's work. Before that, an answer is as quick as a forecast. */
const STEPS_BEFORE_FORECAST = 120_000;
/** A story is given up if its present pace would take it this far past the budget. */
const MARGIN_AT_PACE = 1.25;
/**
 * Early on, it is also given up if its pace is rising so fast that, after rising for half as long again, it would go
 * this far past. Growth eases at some point that cannot be foreseen, hence the wide margin.
 */
const GROWTH = { untilSteps: 400_000, lasts: 1.5, margin: 5 };
/** Or if it holds so many states within this first share of its game time, as a party whose luck is linked soon does. */
const EARLY_CROWD = { states: 15_000, within: 0.1 };
/** The pace is taken over the last quarter of the game time so far. */
const RECENT = 0.75;

/** Gives up early on a story whose cost, as it grows with game time, looks set to pass the budget. */
export class Forecast {
  readonly #start: number;
  readonly #stepsAtStart: number;
  readonly #durationOf: () => number;
  #duration: number | undefined;
  /** The steps that it took to reach each new time. */
  readonly #marks: { readonly time: number; readonly steps: number }[] = [];

  /** `durationOf` gives the seconds that the story lasts, and is called only if it turns out to be costly. */
  constructor(start: number, steps: number, durationOf: () => number) {
    this.#start = start;
    this.#stepsAtStart = steps;
    this.#durationOf = durationOf;
  }

  hold(states: number, now: number): void {
    if (states < EARLY_CROWD.states) return;
    this.#duration ??= this.#durationOf();
    if (now - this.#start < EARLY_CROWD.within * this.#duration) throw new OverBudget('states', true);
  }

  reach(now: number, allSteps: number): void {
    const [time, steps] = [now - this.#start, allSteps - this.#stepsAtStart];
    if (time <= (this.#marks.at(-1)?.time ?? 0)) return;
    this.#marks.push({ time, steps });
    const earlier =
      steps >= STEPS_BEFORE_FORECAST && this.#marks.findLast((mark) => mark.time <= time * RECENT);
    if (!earlier) return;
    const duration = (this.#duration ??= this.#durationOf());
    if (duration <= time) return;

    const atPace = steps + ((steps - earlier.steps) / (time - earlier.time)) * (duration - time);
    const power = Math.log(steps / earlier.steps) / Math.log(time / earlier.time);
    const eases = Math.min(duration, time * GROWTH.lasts);
    const grown = steps * (eases / time) ** power * (1 + (power * (duration - eases)) / eases);
    const isTooLarge =
      atPace > MARGIN_AT_PACE * ODDS_BUDGET.steps ||
      (steps < GROWTH.untilSteps && grown > GROWTH.margin * ODDS_BUDGET.steps);
    if (isTooLarge) throw new OverBudget('steps', true);
  }
}
