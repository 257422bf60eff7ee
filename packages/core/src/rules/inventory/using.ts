import type { Item, Seat } from '@tallystone/events';
import type { Purpose } from '../../kernel/dice/dice.ts';
import type { Game } from '../../kernel/game/game.ts';
import { roll, today } from '../../kernel/game/rolls.ts';
import { applyUse } from '../conditions/actions.ts';
import { dose } from '../drugs/dose.ts';
import { useUp } from '../gear/equip.ts';
import { isWorn } from '../gear/wearing.ts';
import { atHand } from '../load/rating.ts';
import { systemOf } from '../load/systems.ts';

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
  for (let used = 0; item.onUse.length > 0 && used < count; used++) applyUse(game, who, on, item);
}

/** The rounds that it takes to dig an item out: none, unless it is out of reach. */
export function roundsToFind(
  game: Game,
  who: Seat,
  item: string,
  purpose: Purpose = today(game, who, 'gear.digging', item),
): number {
  const { reach } = systemOf(game.rules);
  if (!reach || atHand(game, who)?.includes(item)) return 0;
  const row = game.rules.items.get(item);
  if (game.character(who).gear.stacks.some((stack) => stack.item === item && isWorn(row, stack))) return 0;
  const rounds = Math.max(0, roll(game, purpose, reach.digging));
  game.emit({ type: 'dug-out', who, item, rounds });
  return rounds;
}
