import type { ActionOf, Holding, Place, Refusal, Seat } from '@tallystone/events';
import type { Game, View } from '../../kernel/game/game.ts';
import { refusal } from '../../kernel/game/targets.ts';
import { countIn } from '../gear/pile.ts';
import { portionsOf, rehoused, withRemoved } from '../gear/stacks.ts';
import { placesFor, wornInPlaceOf } from '../gear/wearing.ts';
import { freeHands, whyNoPlace } from './placing.ts';

function stacksAt(view: View, who: Seat, place: Place): Holding[] {
  return view.character(who).gear.stacks.filter((stack) => stack.place === place && stack.partner === null);
}

/** Why a character could not wear or draw `count` of an item. */
export function whyNotReadied(view: View, who: Seat, id: string, count: number): Refusal | null {
  const { stacks } = view.character(who).gear;
  const item = view.rules.items.get(id);
  if (countIn(stacks, id) < count) return refusal('not-carried', who, id);
  if (countIn(stacksAt(view, who, 'packed'), id) < count) return refusal('not-stowed', who, id);
  if ((item.kind === 'weapon' || item.kind === 'shield') && freeHands(view, who) === 0)
    return refusal('no-hands', who, id);
  const swaps = item.kind === 'armour' || item.kind === 'shield';
  return swaps || placesFor(stacks, item, view.rules) >= count ? null : refusal('already-worn', who, id);
}

/** Other armour, or another shield, comes off to make way. */
export function makeReady(game: Game, who: Seat, id: string, count: number): void {
  const item = game.rules.items.get(id);
  const { stacks } = game.character(who).gear;
  if (placesFor(stacks, item, game.rules) < count) {
    game.emit({
      type: 'rearranged',
      who,
      things: wornInPlaceOf(stacks, item, game.rules),
      place: 'packed',
      into: null,
    });
  }
  const things = portionsOf(stacksAt(game, who, 'packed'), id, count);
  game.emit({ type: 'rearranged', who, things, place: 'ready', into: null });
}

/** What is worn or ready goes first. With a container named, things that are packed elsewhere can move too. */
function toStow(view: View, who: Seat, { item, count, into }: ActionOf<'stow'>): Holding[] {
  const ready = portionsOf(stacksAt(view, who, 'ready'), item, count ?? Infinity);
  const elsewhere = into === null ? [] : stacksAt(view, who, 'packed').filter((stack) => stack.into !== into);
  return [...ready, ...portionsOf(elsewhere, item, (count ?? Infinity) - countIn(ready, item))];
}

export function whyNotStowed(view: View, who: Seat, action: ActionOf<'stow'>): Refusal | null {
  const { item, count, into } = action;
  const { stacks } = view.character(who).gear;
  if (countIn(stacks, item) < (count ?? 1)) return refusal('not-carried', who, item);
  const things = toStow(view, who, action);
  if (countIn(things, item) < (count ?? 1)) return refusal('already-stowed', who, item);
  const packed = things.map((thing) => rehoused(thing, 'packed', into, thing.partner));
  return whyNoPlace(view, who, packed, withRemoved(stacks, things));
}

export function stow(game: Game, who: Seat, action: ActionOf<'stow'>): void {
  game.emit({
    type: 'rearranged',
    who,
    things: toStow(game, who, action),
    place: 'packed',
    into: action.into,
  });
}
