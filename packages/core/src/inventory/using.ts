import type { Item, Seat } from '@tallystone/events';
import { abilityScore } from '../characters/abilities.ts';
import { heal } from '../characters/health.ts';
import type { Purpose } from '../dice/dice.ts';
import { roll, today } from '../dice/rolls.ts';
import { dose } from '../drugs/dose.ts';
import type { Game, View } from '../engine/game.ts';
import { isWorn, StowSystem } from '../load/stow-and-load.ts';
import { systemOf } from '../load/systems.ts';
import { useUp } from './equip.ts';

function isUsedUp({ kind, thrown }: Item): boolean {
  return thrown || kind === 'gear' || kind === 'ammunition' || kind === 'coin' || kind === 'gem';
}

/** Supplies are used up, a remedy heals `on`, and a drug is a dose. Tools and weapons last. */
export function useItem(game: Game, who: Seat, id: string, count = 1, on = who): void {
  const { items, drugs } = game.rules;
  const item = items.get(id);
  if (drugs.has(id) && on === who) {
    for (let taken = 0; taken < count; taken++) dose(game, who, drugs.get(id), 'ordinary');
    return;
  }
  game.emit({ type: 'item-used', who, item: id, count, on });
  if (isUsedUp(item)) useUp(game, who, id, count);
  for (let used = 0; item.heals !== null && used < count && game.character(on).wounds > 0; used++) {
    heal(game, on, roll(game, today(game, who, 'gear.healing', id), item.heals));
  }
}

/** The ids of the stacks within reach, or null under a system in which everything is. */
export function atHand(view: View, who: Seat, system = systemOf(view.rules)): string[] | null {
  if (!(system instanceof StowSystem)) return null;
  const character = view.character(who);
  return system
    .atHand(character.gear.stacks, abilityScore(character, 'dex', view.rules))
    .map(({ item }) => item);
}

/** The rounds that it takes to dig an item out: none, unless Stow & Load has it out of reach. */
export function roundsToFind(
  game: Game,
  who: Seat,
  item: string,
  purpose: Purpose = today(game, who, 'gear.digging', item),
): number {
  if (atHand(game, who)?.includes(item) ?? true) return 0;
  const row = game.rules.items.get(item);
  if (game.character(who).gear.stacks.some((stack) => stack.item === item && isWorn(row, stack))) return 0;
  const rounds = Math.max(0, roll(game, purpose, game.rules.load['stow-and-load'].digging));
  game.emit({ type: 'dug-out', who, item, rounds });
  return rounds;
}
