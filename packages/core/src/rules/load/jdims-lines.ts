import { perKey, type Bulk, type Holding, type Item, type Ruleset } from '@tallystone/events';
import { resized } from '../gear/stacks.ts';
import { plainId } from './descriptions.ts';
import type { Line } from './packing.ts';
import type { Race } from './system.ts';

/** How JDIMS classes an item, for a bearer of this race if one is given. */
export function bulkOf(item: Item, { load }: Ruleset, race?: Race): Bulk {
  const { bags, pounds } = load.jdims;
  if (item.largeForElves && race?.jdims.slight) return 'large';
  const named = bags.get(item.id)?.countsAs ?? item.jdims;
  if (named !== null) return named;
  if (item.lb < pounds.freeUnder || item.kind === 'gem') return 'free';
  if (item.lb <= pounds.small) return item.kind === 'container' ? 'free' : 'small';
  return item.lb <= pounds.large ? 'large' : 'two-man';
}

export function smallPerLarge(race: Race, { load }: Ruleset): number {
  return race.jdims.smallPerLarge ?? load.jdims.smallPerLarge;
}

type Bag = NonNullable<ReturnType<Ruleset['load']['jdims']['bags']['get']>>;

/** What JDIMS counts of a stack: the part that was found, or all of its own bags. Room is in coins. */
export interface Find extends Line {
  readonly bulk: Bulk;
  readonly bag: Bag | null;
  /** What each counts for, in coins. */
  readonly coins: number;
}

/** A stack, in the part that the normal rules rate and the part that JDIMS does. */
export interface JdimsLine {
  stack: Holding;
  readonly brought: Holding | null;
  readonly find: Find | null;
}

/** What JDIMS makes of one of an item, for a bearer of one race. */
type Rating = Pick<Find, 'item' | 'bulk' | 'bag' | 'coins'> & { readonly isLong: boolean };

/** Gives the line for a stack. Each item is rated once for each race. */
export function jdimsLiner(rules: Ruleset): (stack: Holding, race: Race) => JdimsLine {
  const ratingsFor = perKey((_race: Race) => new Map<string, Rating>());
  return (stack, race) => {
    const { item, count, found } = stack;
    const ratings = ratingsFor(race);
    let rating = ratings.get(item);
    if (rating === undefined) ratings.set(item, (rating = ratingOf(rules.items.get(item), race, rules)));
    const brought = found === 0 ? stack : found < count ? resized(stack, count - found, 0) : null;
    return { stack, brought, find: findIn(stack, rating, rules) };
  };
}

function ratingOf(item: Item, race: Race, rules: Ruleset): Rating {
  const { bags, coinsPerUnit } = rules.load.jdims;
  const bulk = bulkOf(item, rules, race);
  const coins = item.kind === 'coin' ? 1 : coinsPerUnit * smallItemsIn(bulk, race, rules);
  return { item, bulk, bag: bags.get(item.id) ?? null, coins, isLong: isLong(item, rules) };
}

const isLong = (item: Item, { load }: Ruleset) => load.jdims.tooLongForBags.includes(plainId(item));

/** Whether it was put into something, such as the backpack, that JDIMS does not rate. */
export function isKeptFromBags({ into }: Holding, { load }: Ruleset): boolean {
  return into !== null && !load.jdims.bags.has(into);
}

/** Whether it is too long for the bag that it was put into or, if it was put into none, for any that it might be. */
export function isTooLong({ item, into }: Holding, rules: Ruleset): boolean {
  const { load, items } = rules;
  if (!isLong(items.get(item), rules)) return false;
  return into === null || !(items.get(into).magical || load.jdims.bags.get(into)?.wheeled);
}

function findIn(stack: Holding, rating: Rating, rules: Ruleset): Find | null {
  const { item, bulk, bag, coins } = rating;
  if (bag === null && stack.found === 0) return null;

  // Small things go into any bag with room, and Large ones only if they are put there. Bags do not nest.
  const staysOut =
    item.cursed ||
    stack.partner !== null ||
    bag !== null ||
    isKeptFromBags(stack, rules) ||
    (rating.isLong && isTooLong(stack, rules));
  const goesIn = item.kind === 'coin' || bulk === 'small' || (bulk === 'large' && stack.into !== null);
  return {
    stack: bag === null && stack.found < stack.count ? resized(stack, stack.found, stack.found) : stack,
    item,
    size: goesIn && !staysOut ? coins : 0,
    capacity: (bag?.holds ?? 0) * rules.load.jdims.coinsPerUnit,
    only: bag?.only ?? null,
    bulk,
    bag,
    coins,
  };
}

function smallItemsIn(bulk: Bulk, race: Race, rules: Ruleset): number {
  if (bulk === 'free') return 0;
  if (bulk === 'small') return 1;
  const large = smallPerLarge(race, rules);
  return bulk === 'large' ? large : 2 * large * (bulk === 'double' ? 1 : rules.load.jdims.twoManShare);
}

export const isCoin = ({ item }: Find) => item.kind === 'coin';

export interface JdimsManifest {
  readonly brought: readonly Holding[];
  /** Coins go into the bags last, so that an odd few, which count for nothing, do not keep a whole item out. */
  readonly finds: readonly Find[];
}

export function manifestOf(lines: readonly JdimsLine[]): JdimsManifest {
  const brought: Holding[] = [];
  const finds: Find[] = [];
  for (const line of lines) {
    if (line.brought) brought.push(line.brought);
    if (line.find && !isCoin(line.find)) finds.push(line.find);
  }
  for (const { find } of lines) if (find && isCoin(find)) finds.push(find);
  return { brought, finds };
}
