import { TOWN, type Holding, type Seat } from '@tallystone/events';
import type { Game, View } from '../../kernel/game/game.ts';
import { membersOf, peopleOf } from '../encounter/muster.ts';
import { countIn, heaped, lessened, type Pile } from '../gear/pile.ts';
import { portion } from '../gear/stacks.ts';
import { treasureAmong, worthOf } from '../gear/treasure.ts';
import { expeditionIn } from './expedition.ts';
import { divide } from './shares.ts';

/** Records the treasure that a member owns as they join a trip, so that the haul can be told from it. */
export function noteBelongings(game: Game, who: Seat): void {
  const { presence, gear } = game.character(who);
  if (presence === 'dead' || (game.state.expedition?.place ?? TOWN) === TOWN) return;
  const things = treasureAmong(heaped(gear.stored, gear.stacks), game.rules);
  if (things.length > 0) game.emit({ type: 'belongings-noted', who, things });
}

const NOTHING: Pile = [];

/** Those of a member's belongings that the party may be carrying: not what is stored, or on one who is gone. */
function broughtBy(view: View, who: Seat): Pile {
  const owned = view.state.expedition?.belongings.find((noted) => noted.who === who)?.things;
  if (owned === undefined) return NOTHING;
  const { presence, gear } = view.character(who);
  return lessened(owned, presence === 'present' ? gear.stored : [...gear.stored, ...gear.stacks]);
}

/** Treasure other than coins that a member brought along, or came for, and does not part with as with other finds. */
export function isKeepsake(view: View, who: Seat, item: string): boolean {
  const { treasure, kind } = view.rules.items.get(item);
  if (!treasure || kind === 'coin') return false;
  return item === view.state.expedition?.site.goal?.item || countIn(broughtBy(view, who), item) > 0;
}

interface Carried {
  readonly who: Seat;
  readonly stack: Holding;
  /** How many of the stack are not accounted for as anyone's belongings. */
  gained: number;
}

/** The treasure that the party carries, less what its members brought, whoever has that now. */
function haulOf(view: View): Carried[] {
  const carried: Carried[] = [];
  for (const who of membersOf(view)) {
    const treasure = treasureAmong(view.character(who).gear.stacks, view.rules);
    for (const stack of treasure)
      if (stack.place === 'ready') carried.push({ who, stack, gained: stack.count });
    for (const stack of treasure)
      if (stack.place !== 'ready') carried.push({ who, stack, gained: stack.count });
  }
  return expeditionIn(view.state).belongings.length > 0 ? lessBelongings(view, carried) : carried;
}

function lessBelongings(view: View, carried: readonly Carried[]): Carried[] {
  const { items } = view.rules;
  /** Takes up to `most` off the haul, and gives how many it could not. */
  const keepBack = (most: number, suits: (lot: Carried) => boolean) =>
    carried.filter(suits).reduce((left, lot) => {
      const kept = Math.min(left, lot.gained);
      lot.gained -= kept;
      return left - kept;
    }, most);

  const notOnOwner = expeditionIn(view.state).belongings.flatMap(({ who }) =>
    broughtBy(view, who).map(({ item, count }) => ({
      item,
      count: keepBack(count, (lot) => lot.who === who && lot.stack.item === item),
    })),
  );
  const missingCoins = notOnOwner
    .map(({ item, count }) => ({ item, count: keepBack(count, ({ stack }) => stack.item === item) }))
    .filter(({ item }) => items.get(item).kind === 'coin');
  // Coins that were spent may have come back as change, which counts as brought and not as found.
  let copper = worthOf(missingCoins, view.rules);
  for (const lot of carried) {
    const { kind, value } = items.get(lot.stack.item);
    if (kind !== 'coin' || value === 0) continue;
    const change = Math.min(lot.gained, lot.stack.count - lot.stack.found, Math.floor(copper / value));
    lot.gained -= change;
    copper -= change * value;
  }
  return carried.filter(({ gained }) => gained > 0);
}

export function countInHaul(view: View, item: string): number {
  if (!membersOf(view).some((who) => countIn(view.character(who).gear.stacks, item) > 0)) return 0;
  return haulOf(view).reduce((count, { stack, gained }) => count + (stack.item === item ? gained : 0), 0);
}

function worthOfLots(lots: readonly Carried[], { rules }: View): number {
  return lots.reduce((copper, { stack, gained }) => copper + rules.items.get(stack.item).value * gained, 0);
}

/** In copper. */
export function worthOfHaul(view: View): number {
  return worthOfLots(haulOf(view), view);
}

/** Puts an even share of the haul into each person's safe keeping. What cannot be put down counts as its bearer's. */
export function shareHaul(game: Game): void {
  const members = membersOf(game);
  const people = peopleOf(game);
  const haul = haulOf(game);
  game.emit({ type: 'treasure-banked', copper: worthOfLots(haul, game), found: true });
  if (people.length === 0) return;

  let pool = NOTHING;
  const kept: Carried[] = [];
  for (const who of members) {
    const things: Holding[] = [];
    for (const lot of haul) {
      if (lot.who !== who) continue;
      const { stack, gained } = lot;
      if (stack.place === 'ready' || game.rules.items.get(stack.item).cursed) kept.push(lot);
      else things.push(portion(stack, gained));
    }
    if (things.length > 0) game.emit({ type: 'haul-pooled', who, things });
    pool = heaped(pool, things);
  }

  const had = people.map((who) =>
    worthOfLots(
      kept.filter((lot) => lot.who === who),
      game,
    ),
  );
  const shares = divide(pool, had, game.rules);
  for (const [index, who] of people.entries()) {
    const things = shares[index] ?? [];
    if (things.length > 0) game.emit({ type: 'share-stored', who, things });
  }
}
