import type { Holding, ListedLot, Seat } from '@tallystone/events';
import type { Game } from '../../kernel/game/game.ts';
import { copyEach } from '../../kernel/state/copy-each.ts';
import { portionsOf, resized, withAdded } from './stacks.ts';
import { placed, placesFor } from './wearing.ts';

/** Gives a character gear that they come with: listed armour is worn, and listed weapons are ready. */
export function equip(game: Game, who: Seat, lots: readonly ListedLot[]): void {
  const { sheet, gear } = game.character(who);
  let things: readonly Holding[] = [];
  for (const { item, count, stowed, into = null } of lots) {
    const places =
      stowed || sheet.beast
        ? 0
        : placesFor(withAdded(gear.stacks, things), game.rules.items.get(item), game.rules);
    things = withAdded(things, placed(item, count, places, into));
  }
  if (things.length > 0) game.emit({ type: 'equipped', who, things: asBrought(things) });
}

/** What comes from town is rated by the normal rules, and is no find. */
export function asBrought(things: readonly Holding[]): Holding[] {
  return copyEach(things, (thing) => resized(thing, thing.count, 0));
}

/** Takes up to `count` of an item out of the world. */
export function useUp(game: Game, who: Seat, item: string, count: number): void {
  const things = portionsOf(game.character(who).gear.stacks, item, count);
  if (things.length > 0) game.emit({ type: 'used-up', who, things });
}
