import type { Event, Setup } from '@tallystone/events';
import { BatchDice } from '../../kernel/dice/batch-dice.ts';
import type { Dice } from '../../kernel/dice/dice.ts';
import { Streams } from '../../kernel/dice/streams.ts';
import { Game } from '../../kernel/game/game.ts';
import type { Rulebook } from '../../kernel/ruleset/rulebook.ts';
import type { State, StateDraft } from '../../kernel/state/state.ts';
import { copyState, emptyState, reduce } from '../../rules/index.ts';
import { diceSeed, openingEvents } from './opening.ts';

/** Plays run after run on a private copy of the state, and keeps no log. */
export class BatchGame extends Game {
  readonly keepsRecord = false;
  readonly seeded: BatchDice;
  /** The seeded dice, unless something that watches them has been put in their place. */
  dice: Dice;
  readonly #opening: State;

  constructor(setup: Setup, rules: Rulebook) {
    const opening = emptyState();
    for (const event of openingEvents(setup, rules)) reduce(opening, event);
    super(copyState(opening), rules);
    this.#opening = opening;
    this.seeded = new BatchDice(new Streams(diceSeed(setup), (who) => this.character(who).sheet.name));
    this.dice = this.seeded;
  }

  startRun(run: number): void {
    this.seeded.run = run;
    this.show(copyState(this.#opening));
  }

  emit(event: Event): void {
    reduce(this.state as StateDraft, event);
  }
}
