import type { Event, Override, Seat } from '@tallystone/events';
import type { Character } from '../characters/character.ts';
import { Bonus } from '../dice/bonus.ts';
import type { Dice } from '../dice/dice.ts';
import { LoadMemo } from '../load/memo.ts';
import type { Rulebook } from '../ruleset/rulebook.ts';
import { PartyMemo } from './party-memo.ts';
import { characterAt, type State } from './state.ts';

/** A state with the rules in force: all that status, measures and refusals may look at. */
export class View {
  state: State;
  rules: Rulebook;
  /** The rules before any `rule` action. */
  readonly firstRules: Rulebook;
  readonly loads = new LoadMemo();
  readonly party = new PartyMemo();
  /** How often the state has changed, if this view keeps count. Memos need not look for a change in between. */
  changes: number | null = null;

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
    if (this.changes !== null) this.changes++;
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

  abstract emit(event: Event): void;

  endStep(): void {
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
