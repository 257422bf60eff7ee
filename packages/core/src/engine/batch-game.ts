import type { Event, Setup } from '@tallystone/events';
import { BatchDice } from '../dice/batch-dice.ts';
import type { Dice } from '../dice/dice.ts';
import { Streams } from '../dice/streams.ts';
import type { Rulebook } from '../ruleset/rulebook.ts';
import { Game } from './game.ts';
import { openingEvents } from './opening.ts';
import { reduce } from './reduce.ts';
import { copyState, emptyState, type State, type StateDraft } from './state.ts';

/** Plays run after run on a private copy of the state, and keeps no log. */
export class BatchGame extends Game {
  readonly keepsRecord = false;
  readonly seeded: BatchDice;
  /** The seeded dice, unless something that watches them has been put in their place. */
  dice: Dice;
  override changes = 0;
  readonly #opening: State;

  constructor(setup: Setup, rules: Rulebook) {
    const opening = emptyState();
    for (const event of openingEvents(setup, rules)) reduce(opening, event);
    super(copyState(opening), rules);
    this.#opening = opening;
    this.seeded = new BatchDice(new Streams(setup.seed, (who) => this.character(who).sheet.name));
    this.dice = this.seeded;
  }

  startRun(run: number): void {
    this.seeded.run = run;
    this.show(copyState(this.#opening));
  }

  emit(event: Event): void {
    this.changes++;
    reduce(this.state as StateDraft, event);
  }
}
