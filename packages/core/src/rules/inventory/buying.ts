import {
  COPPER_IN,
  type ActionOf,
  type EventOf,
  type Holding,
  type Refusal,
  type Seat,
} from '@tallystone/events';
import type { Game, View } from '../../kernel/game/game.ts';
import { refusal } from '../../kernel/game/targets.ts';
import type { Rulebook } from '../../kernel/ruleset/rulebook.ts';
import { asBrought } from '../gear/equip.ts';
import { holding } from '../gear/gear.ts';
import { countIn } from '../gear/pile.ts';
import { portionsOf, withRemoved } from '../gear/stacks.ts';
import { arriving, whyNoPlace } from './placing.ts';

/** The worth, in copper, of the coins among some stacks. */
export function purseOf(stacks: readonly Holding[], { items }: Rulebook): number {
  return stacks.reduce((copper, { item, count }) => {
    const { kind, value } = items.get(item);
    return copper + (kind === 'coin' ? count * value : 0);
  }, 0);
}

/** Pays in the largest coins that do not overshoot, and then breaks the smallest that covers the rest. */
function payment(stacks: readonly Holding[], price: number, { items }: Rulebook) {
  const coins = items.rows
    .filter(({ kind, value }) => kind === 'coin' && value > 0)
    .toSorted((a, b) => b.value - a.value);
  let owed = price;
  const spent = coins.map(({ id, value }) => {
    const count = Math.min(countIn(stacks, id), Math.floor(owed / value));
    owed -= count * value;
    return { id, value, count };
  });
  const broken = owed > 0 ? spent.findLast(({ id, count }) => countIn(stacks, id) > count) : undefined;
  if (broken) {
    broken.count++;
    owed -= broken.value;
  }

  const change: Holding[] = [];
  // Electrum is found and spent, but is in no shopkeeper's till.
  for (const { id, value } of coins.filter((coin) => coin.value <= COPPER_IN.gp && coin.id !== 'ep')) {
    const count = Math.floor(-owed / value);
    owed += count * value;
    if (count > 0) change.push(holding(id, count, 'packed'));
  }
  return { paid: spent.flatMap(({ id, count }) => portionsOf(stacks, id, count)), change: asBrought(change) };
}

function purchase(view: View, who: Seat, action: ActionOf<'buy'>): EventOf<'bought'> {
  const { item, count } = action;
  const price = action.price ?? view.rules.items.get(item).value * count;
  const things = asBrought(arriving(view, who, item, count, action));
  return {
    type: 'bought',
    who,
    things,
    price,
    ...payment(view.character(who).gear.stacks, price, view.rules),
  };
}

export function whyNotBought(view: View, who: Seat, action: ActionOf<'buy'>): Refusal | null {
  const { stacks } = view.character(who).gear;
  const { things, price, paid } = purchase(view, who, action);
  if (purseOf(stacks, view.rules) < price) return refusal('cannot-afford', who, String(price));
  return whyNoPlace(view, who, things, withRemoved(stacks, paid));
}

export function buy(game: Game, who: Seat, action: ActionOf<'buy'>): void {
  game.emit(purchase(game, who, action));
}
