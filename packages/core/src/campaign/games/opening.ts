import type { Event, Setup } from '@tallystone/events';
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
  for (const member of setup.party) seat(game, member);
  if (setup.site) game.emit({ type: 'expedition-planned', site: setup.site });
  return game.events;
}
