import { counted } from '@tallystone/events';

/** What exact odds may cost. Past any of these, sampling is the better tool. */
export const ODDS_BUDGET = {
  /** Different states at one moment. */
  states: 100_000,
  /** Steps taken from all states together. A step of a larger group costs more, and counts for more. */
  steps: 4_000_000,
  /** Steps of one fight or chase, which has no last round and could otherwise use the whole budget. */
  encounterSteps: 100_000,
  /** Totals that one roll can come to. */
  totals: 5000,
  /** Of a fraction's denominator. */
  digits: 5000,
} as const;

export class OverBudget extends Error {
  /** Whether the budget only looks too small, and has not been spent. */
  readonly isForecast: boolean;

  constructor(part: keyof typeof ODDS_BUDGET, isForecast = false, limit: number = ODDS_BUDGET[part]) {
    const needs = {
      states: `${counted(limit, 'state')} at once`,
      steps: counted(limit, 'step'),
      encounterSteps: `${counted(limit, 'step')} for one encounter`,
      totals: `${counted(limit, 'total')} of one roll`,
      digits: `${counted(limit, 'digit')} in a fraction`,
    };
    super(`exact odds ${isForecast ? 'look set to' : 'would'} take more than the budget of ${needs[part]}`);
    this.isForecast = isForecast;
  }
}

const STEPS_BETWEEN_REPORTS = 2 ** 13;
const LIGHT_STEP = 1 / 4;

/** Counts the work of one solution. */
export class Meter {
  steps = 0;
  mostStates = 1;
  #nextReport = STEPS_BETWEEN_REPORTS;
  #encounterEnds = Infinity;
  readonly #report: ((steps: number) => void) | undefined;
  readonly #mostSteps: number;

  constructor(report?: (steps: number) => void, mostSteps: number = ODDS_BUDGET.steps) {
    this.#mostSteps = mostSteps;
    this.#report = report;
  }

  step(groupSize: number): void {
    this.#spend(Math.ceil(groupSize / 2));
  }

  /** Steps that the rules need not take: they are remembered, or only move along the script. */
  lightSteps(count: number): void {
    this.#spend(count * LIGHT_STEP);
  }

  #spend(steps: number): void {
    this.steps += steps;
    if (this.steps > this.#mostSteps) throw new OverBudget('steps', false, this.#mostSteps);
    if (this.steps > this.#encounterEnds) throw new OverBudget('encounterSteps');
    if (this.steps < this.#nextReport) return;
    this.#nextReport = this.steps + STEPS_BETWEEN_REPORTS;
    this.#report?.(Math.floor(this.steps));
  }

  inEncounter<A>(work: () => A): A {
    this.#encounterEnds = this.steps + ODDS_BUDGET.encounterSteps;
    const result = work();
    this.#encounterEnds = Infinity;
    return result;
  }

  hold(states: number): void {
    if (states > ODDS_BUDGET.states) throw new OverBudget('states');
    if (states > this.mostStates) this.mostStates = states;
  }
}
