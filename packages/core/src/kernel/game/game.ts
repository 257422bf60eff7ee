import type { Event, Override, Seat } from '@tallystone/events';
import { Bonus } from '../dice/bonus.ts';
import type { Dice } from '../dice/dice.ts';
import type { Rulebook } from '../ruleset/rulebook.ts';
import { changes } from '../state/changes.ts';
import { characterAt, type Character, type State } from '../state/state.ts';

/** A state with the rules in force: all that status, measures and refusals may look at. */
export class View {
  state: State;
  rules: Rulebook;
  /** The rules before any `rule` action. */
  firstRules: Rulebook;
  /** The count of changes at which this state was shown. No two showings have the same. */
  shownAt = ++changes.count;
  /** Told of each ability or other stat that is read. */
  onRead: ((stat: string) => void) | null = null;

  constructor(state: State, firstRules: Rulebook) {
    this.state = state;
    this.firstRules = firstRules;
    this.rules = firstRules.amendedBy(state.ruleChanges);
  }

  character(who: Seat): Character {
    return characterAt(this.state, who);
  }

  /** Looks at another state of the same campaign. */
  show(state: State): void {
    this.shownAt = ++changes.count;
    this.state = state;
    this.rules = this.firstRules.amendedBy(state.ruleChanges);
  }
}

/**
 * What a rule works with: it reads the state, rolls, and emits events, which are folded at once.
 *
 * Rules pass seats and ids to each other, and never read a piece of state that they fetched before an `emit`:
 * at the table it would be stale, and in a batch it would not.
 */
export abstract class Game extends View {
  abstract readonly dice: Dice;
  /** Whether anyone will read the events that are only evidence, such as `saved`. */
  abstract readonly keepsRecord: boolean;
  /** The GM's word on the saves now being rolled. */
  override: Override | null = null;
  overrideUsed = false;
  /** Called whenever a step is complete, for measures that look over a whole run. */
  onStep: ((view: View) => void) | null = null;
  /** Called with the time that the clock is about to show, for measures that are read day by day. */
  beforeClockMoves: ((time: number) => void) | null = null;

  /** The count of changes when the latest step ended. A step that changes nothing has nothing to show. */
  #watchedAt = -1;

  abstract emit(event: Event): void;

  /** Whether a change to this stat is worth making. Exact odds and caches leave out those that nothing reads. */
  tracks(_stat: string): boolean {
    return true;
  }

  endStep(): void {
    if (this.#watchedAt === changes.count) return;
    this.#watchedAt = changes.count;
    this.rules.hooks.afterStep?.(this);
    this.onStep?.(this);
  }

  bonus(): Bonus {
    return new Bonus(this.keepsRecord);
  }

  claimOverride(): Override | null {
    if (this.override) this.overrideUsed = true;
    return this.override;
  }
}
