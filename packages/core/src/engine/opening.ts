import type { Event, Member, Setup } from '@tallystone/events';
import type { Dice } from '../dice/dice.ts';
import { becomeAddicted } from '../drugs/withdrawal.ts';
import { equip } from '../inventory/equip.ts';
import type { Rulebook } from '../ruleset/rulebook.ts';
import { startAwake } from '../sleep/missed-night.ts';
import { Game } from './game.ts';
import { reduce } from './reduce.ts';
import { emptyState, type StateDraft } from './state.ts';

/** Gives a character the next seat: just awake, with their gear and their habits. */
export function seat(game: Game, { sheet, gear, addictedTo }: Member): void {
  const who = game.state.characters.length;
  game.emit({ type: 'seated', sheet });
  startAwake(game, who);
  equip(game, who, gear);
  for (const drug of addictedTo) becomeAddicted(game, who, game.rules.drugs.get(drug));
}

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
