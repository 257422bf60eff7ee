import { SYSTEMS, type Rulebook, type StateDraft } from '@tallystone/core';
import type { Event } from '@tallystone/events';

const STATISTICS = SYSTEMS.flatMap(({ statistics }) => statistics ?? []);

/** Thrown on finding that a stat is read after all, when a change to it has been left out already. */
export class StatNeeded extends Error {}

/**
 * Learns which stats matter by watching what the rules and measures read. A change to one that nothing has read is
 * left out, so that more states are equal. If the stat is read later, all that was worked out has to be forgotten.
 */
export class ReadStats {
  readonly #read = new Set<string>();
  readonly #leftOut = new Set<string>();

  readonly onRead = (stat: string): void => {
    if (this.#read.has(stat)) return;
    this.#read.add(stat);
    if (!this.#leftOut.has(stat)) return;
    this.#leftOut.clear();
    throw new StatNeeded();
  };

  tracks(stat: string): boolean {
    if (this.#read.has(stat)) return true;
    this.#leftOut.add(stat);
    return false;
  }

  /** Caps the unread counts that an event has just raised. */
  capAfter(event: Event, state: StateDraft, rules: Rulebook): void {
    const { type } = event;
    for (const statistic of STATISTICS) {
      // A new rule may need what the old one let be capped.
      if (type === 'rule-changed') this.onRead(statistic.stat);
      if (type === statistic.raisedBy && !this.tracks(statistic.stat)) statistic.cap(state, event, rules);
    }
  }
}
