import { BEHAVIOUR_VERSION, deepEqual, type Entry, type Event } from '@tallystone/events';
import type { Rulebook } from '../../kernel/ruleset/rulebook.ts';
import type { State, StateDraft } from '../../kernel/state/state.ts';
import { copyState, reduce } from '../../rules/index.ts';
import type { Campaign } from '../games/campaign.ts';
import { openingEvents } from '../games/opening.ts';
import type { Start } from './changed-start.ts';
import { SecondGame } from './second-game.ts';

/**
 * The entries of earlier releases that today's rules decide differently with no change at all. The opening is 0.
 * A variation touches one if today's rules give it other events with the variation than without.
 */
export interface Drift {
  /** Untouched, and so as they were recorded. */
  readonly kept: number[];
  /** Touched, and so decided by today's rules. */
  readonly redecided: number[];
}

/** The opening of a changed start. */
export function openingOf(before: Campaign, { setup, rules }: Start, drift: Drift): readonly Event[] {
  const [unchanged, changed] = [openingEvents(before.setup, before.firstRules), openingEvents(setup, rules)];
  if (deepEqual(unchanged, before.opening)) return changed;
  const isTouched = !deepEqual(unchanged, changed);
  drift[isTouched ? 'redecided' : 'kept'].push(0);
  return isTouched ? changed : before.opening;
}

/** Follows a campaign as it was recorded, beside a variation of it, and tells where today's rules depart from it. */
export class DriftFinder {
  readonly #recorded: StateDraft;
  readonly #unchanged: SecondGame;
  readonly #varied: SecondGame;

  /** `from` is the recorded state before the first entry that it is to be given, and `rules` are the variation's. */
  constructor(before: Campaign, from: State, rules: Rulebook) {
    this.#recorded = copyState(from);
    this.#unchanged = new SecondGame(before, [], from, before.firstRules);
    this.#varied = new SecondGame(before, [], from, rules);
  }

  /** Takes each entry in turn, with the variation's state before it. Gives null for one that has not drifted. */
  next(old: Entry, varied: State, byTheBook: boolean): keyof Drift | null {
    const recorded = this.#recorded;
    const { now } = recorded;
    const today = old.behaviour === BEHAVIOUR_VERSION ? old : this.#unchanged.alone(old, now, recorded);
    for (const event of old.events) reduce(recorded, event);
    if (today === old) return null;
    if (varied.now !== now) return 'redecided';
    return deepEqual(today.events, this.#varied.alone(old, now, varied, byTheBook).events)
      ? 'kept'
      : 'redecided';
  }
}
