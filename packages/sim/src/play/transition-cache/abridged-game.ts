import { BatchGame, SAVES_MADE, type Rulebook, type State, type StateDraft } from '@tallystone/core';
import { LIMITS, type Event } from '@tallystone/events';
import type { Scenario } from '../../scenario/scenario.ts';
import type { Payoff } from '../short-cuts/payoff.ts';
import type { ReadStats } from '../short-cuts/read-stats.ts';
import type { VariedRules } from '../varied-rules/varied-rules.ts';

/** What lets more runs take the same paths. */
export interface Abridging {
  readonly stats: ReadStats;
  readonly varied: VariedRules;
  readonly payoff: Payoff;
}

/** A batch's game that leaves out changes to the stats that nothing reads. */
export class AbridgedGame extends BatchGame {
  /** How often a condition has come round in the move under way. */
  repeats = 0;
  readonly varied: VariedRules;
  readonly payoff: Payoff;
  readonly #stats: ReadStats;

  constructor({ setup, rules }: Scenario, { stats, varied, payoff }: Abridging) {
    super(setup, rules);
    this.varied = varied;
    this.payoff = payoff;
    this.#stats = stats;
    this.onRead = stats.onRead;
  }

  showUnder(rules: Rulebook, state: State): void {
    this.firstRules = rules;
    this.show(state);
  }

  override tracks(stat: string): boolean {
    return this.#stats.tracks(stat);
  }

  override emit(event: Event): void {
    super.emit(event);
    this.#stats.capAfter(event, this.state as StateDraft, this.rules);
    if (event.type === 'condition-counted') this.checkRepeats(++this.repeats);
  }

  /** The limit on a condition's repeats goes by its count of saves, which is needed only in a run that has so many. */
  checkRepeats(repeats: number): void {
    if (repeats >= LIMITS.conditionRepeats) this.#stats.onRead(SAVES_MADE);
  }
}
