import { BatchGame, SAVES_MADE, type StateDraft } from '@tallystone/core';
import { LIMITS, type Event } from '@tallystone/events';
import type { Scenario } from '../../scenario/scenario.ts';
import type { ReadStats } from '../short-cuts/read-stats.ts';

/** A batch's game that leaves out changes to the stats that nothing reads. */
export class AbridgedGame extends BatchGame {
  /** How often a condition has come round in the move under way. */
  repeats = 0;
  /** Null to track every stat. */
  readonly #stats: ReadStats | null;

  constructor({ setup, rules }: Scenario, stats: ReadStats | null) {
    super(setup, rules);
    this.#stats = stats;
    this.onRead = stats?.onRead ?? null;
  }

  override tracks(stat: string): boolean {
    return this.#stats?.tracks(stat) ?? true;
  }

  override emit(event: Event): void {
    super.emit(event);
    this.#stats?.capAfter(event, this.state as StateDraft, this.rules);
    if (event.type === 'condition-counted') this.checkRepeats(++this.repeats);
  }

  /** The limit on a condition's repeats goes by its count of saves, which is needed only in a run that has so many. */
  checkRepeats(repeats: number): void {
    if (repeats >= LIMITS.conditionRepeats) this.onRead?.(SAVES_MADE);
  }
}
