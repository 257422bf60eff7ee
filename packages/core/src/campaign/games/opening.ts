import { deepEqual, type Event, type Setup } from '@tallystone/events';
import type { Dice } from '../../kernel/dice/dice.ts';
import { Game } from '../../kernel/game/game.ts';
import type { Rulebook } from '../../kernel/ruleset/rulebook.ts';
import type { StateDraft } from '../../kernel/state/state.ts';
import { seat } from '../../rules/characters/seating.ts';
import { emptyState, reduce } from '../../rules/index.ts';

class Opening extends Game {
  readonly keepsRecord = true;
  readonly events: Event[] = [];

  get dice(): Dice {
    throw new Error('a campaign opens the same way in every run, so nothing may be rolled');
  }

  emit(event: Event): void {
    reduce(this.state as StateDraft, event);
    this.events.push(event);
  }
}

/** The events that lead from nothing to the moment before the first action. */
export function openingEvents(setup: Setup, rules: Rulebook): readonly Event[] {
  const game = new Opening(emptyState(), rules);
  const { past, party, site } = setup;
  if (past) for (const event of past.events) game.emit(event);
  else for (const member of party) seat(game, member);
  if (site && !deepEqual(site, game.state.expedition?.site)) game.emit({ type: 'expedition-planned', site });
  return game.events;
}

/** A forecast has dice of its own, even with the seed of the campaign that it starts from. */
export function diceSeed({ seed, past }: Setup): string {
  return past ? `${seed}\nforecast ${past.depth}` : seed;
}
