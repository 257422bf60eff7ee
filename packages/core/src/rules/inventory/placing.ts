import type { Holding, Item, Refusal, Seat } from '@tallystone/events';
import type { View } from '../../kernel/game/game.ts';
import { refusal } from '../../kernel/game/targets.ts';
import type { Rulebook } from '../../kernel/ruleset/rulebook.ts';
import { holding } from '../gear/gear.ts';
import { countIn } from '../gear/pile.ts';
import { portion, portionsOf, withAdded } from '../gear/stacks.ts';
import { isContainer, placed, placesFor } from '../gear/wearing.ts';
import { borneWith } from '../load/bearer.ts';
import { bulkOf } from '../load/jdims-lines.ts';
import type { Listing } from '../load/packing.ts';
import { weighingOf, type Weighing } from '../load/weighing.ts';

/** How something is to be carried, where that is not left to the rules. */
export interface Manner {
  readonly stowed: boolean;
  readonly into: string | null;
}

export const AS_USUAL: Manner = { stowed: false, into: null };

/** How many of an item that is newly come by are worn or ready. Armour waits for `wear`; a beast wears nothing. */
export function placesOnArrival(view: View, who: Seat, item: Item): number {
  const { sheet, gear } = view.character(who);
  return sheet.beast || item.kind === 'armour' ? 0 : placesFor(gear.stacks, item, view.rules);
}

/** Something newly come by, as it would be carried. */
export function arriving(
  view: View,
  who: Seat,
  item: string,
  count: number,
  { stowed, into }: Manner,
): Holding[] {
  return placed(item, count, stowed ? 0 : placesOnArrival(view, who, view.rules.items.get(item)), into);
}

/** Up to `count` of an item, and after them all that they hold. Of several containers the fullest go first. */
export function leaving(view: View, who: Seat, item: string, count: number): Holding[] {
  const things = portionsOf(view.character(who).gear.stacks, item, count);
  if (!isContainer(view.rules.items.get(item), view.rules)) return things;
  for (const bin of listingOf(view, who).bins) {
    if (bin.line.item.id !== item) continue;
    let room = bin.line.capacity * count;
    for (const { line, count: inside } of bin.contents ?? []) {
      const { stack, size } = line;
      const going = Math.min(inside, Math.floor(room / size));
      room -= going * size;
      if (going > 0) things.push(portion(stack, going));
    }
  }
  return things;
}

/** What left one character, as another would carry it. A container's contents stay inside it. */
export function received(view: View, who: Seat, things: readonly Holding[], manner: Manner): Holding[] {
  const item = things[0]?.item;
  if (item === undefined) return [];
  const contents = things.filter((thing) => thing.item !== item);
  return [
    ...arriving(view, who, item, countIn(things, item), manner),
    ...contents.map((thing) => holding(thing.item, thing.count, 'packed', item)),
  ];
}

/** Whether several people can carry it between them. */
export function canShare(item: Item, rules: Rulebook): boolean {
  return (item.hands > 0 && item.kind !== 'container') || bulkOf(item, rules) === 'two-man';
}

/** What is where, of all that a character carries. */
export function listingOf(view: View, who: Seat): Listing {
  const { system, bearer } = weighingOf(view, who);
  return system.packer.listing(bearer);
}

/** How many hands a character has to spare from chests, carts and loot sacks. */
export function freeHands(view: View, who: Seat): number {
  return Math.max(0, weighingOf(view, who).freeHands);
}

/** Why a character could not take on these things, after parting with all but `kept`. */
export function whyNoPlace(
  view: View,
  who: Seat,
  things: readonly Holding[],
  kept = view.character(who).gear.stacks,
): Refusal | null {
  const [first] = things;
  if (first === undefined) return null;
  const { item, into } = first;
  if (into !== null && countIn(kept, into) === 0) return refusal('not-carried', who, into);
  const load = weighingOf(view, who);
  const laden = load.with(borneWith(view, who, withAdded(kept, things)));
  const reason =
    requireHands(load, view.rules.items.get(item), first) ?? requireRoom(view, load, laden, into);
  return reason && refusal(reason, who, reason === 'no-room-in' ? (into ?? '') : item);
}

export function requireHands(
  load: Weighing,
  { kind, hands }: Item,
  { count, partner }: Pick<Holding, 'count' | 'partner'>,
): 'no-hands' | null {
  const needed = partner === null ? hands * count : count;
  return needed > 0 && kind !== 'container' && needed > load.freeHands ? 'no-hands' : null;
}

/** Gear that already lacks room is no reason to refuse what needs none. */
export function requireRoom({ rules }: View, load: Weighing, laden: Weighing, into: string | null) {
  const { needsRoom } = load.system;
  if (rules.rulings.containers === 'ignored' || (into === null && !needsRoom)) return null;
  const after = laden.shortfall;
  if (after.lacking === 0 && after.lackingAsNamed === 0) return null;
  const before = load.shortfall;
  if (into !== null && after.lackingAsNamed > before.lackingAsNamed) return 'no-room-in';
  return needsRoom && after.lacking > before.lacking ? 'no-room' : null;
}
