import type { ActionOf, EventOf, Refusal, Seat } from '@tallystone/events';
import type { Game, View } from '../../kernel/game/game.ts';
import { refusal } from '../../kernel/game/targets.ts';
import { requirePerson } from '../characters/preconditions.ts';
import { asBrought } from '../gear/equip.ts';
import { countOf, holding } from '../gear/gear.ts';
import { countIn } from '../gear/pile.ts';
import { portionsOf, withRemoved } from '../gear/stacks.ts';
import { coinsFor, payment, purseOf } from './coins.ts';
import { whyKept } from './moving.ts';
import { arriving, whyNoPlace } from './placing.ts';

export function whyNotAfforded(view: View, who: Seat, copper: number): Refusal | null {
  return purseOf(view.character(who).gear.stacks, view.rules) < copper
    ? refusal('cannot-afford', who, String(copper))
    : null;
}

function purchase(view: View, who: Seat, action: ActionOf<'buy'>): EventOf<'bought'> {
  const { item, count } = action;
  const price = action.price ?? view.rules.items.get(item).value * count;
  const things = asBrought(arriving(view, who, item, count, action));
  const { paid, change } = payment(view.character(who).gear.stacks, price, view.rules);
  return { type: 'bought', who, things, price, paid, change };
}

export function whyNotBought(view: View, who: Seat, action: ActionOf<'buy'>): Refusal | null {
  const { stacks } = view.character(who).gear;
  const { things, price, paid } = purchase(view, who, action);
  return whyNotAfforded(view, who, price) ?? whyNoPlace(view, who, things, withRemoved(stacks, paid));
}

export function buy(game: Game, who: Seat, action: ActionOf<'buy'>): void {
  game.emit(purchase(game, who, action));
}

/** What is in safe keeping can be sold too, after what is carried. */
function forSale(view: View, who: Seat, { item, count }: ActionOf<'sell'>) {
  const character = view.character(who);
  const [carried, stored] = [countOf(character, item), countIn(character.gear.stored, item)];
  const wanted = count ?? carried + stored;
  return { carried, stored, wanted, fetched: Math.max(0, wanted - carried) };
}

export function whyNotSold(view: View, who: Seat, action: ActionOf<'sell'>): Refusal | null {
  const { item, price } = action;
  const { carried, stored, wanted, fetched } = forSale(view, who, action);
  if (wanted === 0 || fetched > stored) return refusal('not-carried', who, item);
  if (price === null && view.rules.items.get(item).value === 0) return refusal('no-price', who, item);
  return carried > 0 ? whyKept(view, who, item, null) : null;
}

/** A container is sold empty: what was in it stays with the seller. */
export function sell(game: Game, who: Seat, action: ActionOf<'sell'>): void {
  const { item } = action;
  const { wanted, fetched } = forSale(game, who, action);
  if (fetched > 0) game.emit({ type: 'fetched', who, things: [holding(item, fetched, 'packed')] });
  const { value, treasure } = game.rules.items.get(item);
  const price =
    action.price ?? Math.floor((value * wanted * (treasure ? 100 : game.rules.trade.gearSellsAt)) / 100);
  const things = portionsOf(game.character(who).gear.stacks, item, wanted);
  game.emit({ type: 'sold', who, things, price, coins: coinsFor(price, game.rules) });
}

export function pay(
  game: Game,
  who: Seat,
  { copper, coin, to, what }: Omit<ActionOf<'pay'>, 'type' | 'who'>,
): void {
  const { paid, change, given } = payment(game.character(who).gear.stacks, copper, game.rules, coin);
  game.emit({ type: 'spent', who, copper, paid, change, to, received: to === null ? [] : given, what });
}

/** Odd coppers stay with the one who had them. */
export function split(game: Game, { who, copper, coin, among }: ActionOf<'split'>): void {
  const sharers =
    among === 'party'
      ? [...game.state.characters.keys()].filter((seat) => !requirePerson(game, seat))
      : among;
  const share = Math.floor(copper / sharers.length);
  for (const to of sharers)
    if (to !== who && share > 0) pay(game, who, { copper: share, coin, to, what: '' });
}
