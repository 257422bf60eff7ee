import type { Catalogue, Holding, Item } from '@tallystone/events';
import type { Bearer } from './system.ts';

const HANDS = 2;

/** How one system measures containers and what goes into them. */
export interface Room {
  readonly items: Catalogue;
  /** 0 for what is not a container. */
  capacity(item: Item): number;
  /** The room that one of these takes, or 0 if it needs none. */
  size(item: Item, stack: Holding): number;
  /** The one kind of thing that a container takes, if it is made for one. */
  madeFor(container: Item): string | null;
}

export interface Packed {
  readonly stack: Holding;
  readonly count: number;
  /** The room that each takes. */
  readonly size: number;
}

/** A stack of containers. They fill one after another. */
export interface Bin {
  readonly stack: Holding;
  readonly item: Item;
  /** The room in one of them, and in all that can be used. */
  readonly each: number;
  readonly capacity: number;
  readonly only: string | null;
  used: number;
  readonly contents: Packed[] | null;
}

export interface Packing {
  readonly bins: readonly Bin[];
  /** The room that is lacking in all, and in containers that things were put into by name. */
  readonly lacking: number;
  readonly lackingAsNamed: number;
  /** What found no room, if a listing was asked for. */
  readonly loose: readonly Packed[];
  /** Negative if there is more to hold than hands to hold it. */
  readonly freeHands: number;
}

export function binsInUse({ used, each }: Bin): number {
  return Math.ceil(used / each);
}

/**
 * Where everything is. The state does not say, as each system has its own sizes: what was put into a container by
 * name goes there first, and the rest fills the containers in list order.
 */
export function pack({ sheet, stacks }: Bearer, room: Room, listing: boolean): Packing {
  const { items } = room;
  let freeHands = sheet.beast ? Infinity : HANDS;
  let named = false;
  const containers: Holding[] = [];
  const sizes: number[] = [];
  for (const stack of stacks) {
    const item = items.get(stack.item);
    sizes.push(room.size(item, stack));
    if (stack.partner !== null) freeHands -= stack.count;
    else if (item.kind !== 'container') freeHands -= item.hands * stack.count;
    if (stack.place !== 'helping' && room.capacity(item) > 0) containers.push(stack);
    named ||= stack.into !== null;
  }
  const bins = binsOf(containers, room, freeHands, listing);

  const loose: Packed[] = [];
  const leftOver = named ? stacks.map((stack) => packAsNamed(bins, stack, room)) : null;
  let lacking = 0;
  let lackingAsNamed = 0;
  for (let index = 0; index < stacks.length; index++) {
    const stack = stacks[index];
    const size = sizes[index] ?? 0;
    if (stack === undefined || size === 0) continue;
    let left = leftOver?.[index] ?? stack.count;
    if (stack.into !== null && bins.some(({ item }) => item.id === stack.into)) lackingAsNamed += left * size;
    for (const bin of bins)
      if (left > 0 && (bin.only ?? stack.item) === stack.item) left -= fill(bin, stack, left, size);
    lacking += left * size;
    if (listing && left > 0) loose.push({ stack, count: left, size });
  }

  for (const bin of bins) if (bin.item.kind === 'container') freeHands -= bin.item.hands * binsInUse(bin);
  return { bins, lacking, lackingAsNamed, loose, freeHands };
}

/** A sack that takes hands to carry can be filled only while there are hands for it. */
function binsOf(containers: readonly Holding[], room: Room, freeHands: number, listing: boolean): Bin[] {
  const bins: Bin[] = [];
  let hands = Math.max(0, freeHands);
  for (const stack of containers) {
    const item = room.items.get(stack.item);
    const takes = item.kind === 'container' ? item.hands : 0;
    const usable = takes === 0 ? stack.count : Math.min(stack.count, Math.floor(hands / takes));
    hands -= usable * takes;
    const each = room.capacity(item);
    const only = room.madeFor(item);
    const bin = { stack, item, each, capacity: each * usable, only, used: 0, contents: listing ? [] : null };
    // A potion goes into its belt before it takes room that anything could have.
    if (only === null) bins.push(bin);
    else bins.unshift(bin);
  }
  return bins;
}

/** Returns how many are left over. */
function packAsNamed(bins: readonly Bin[], stack: Holding, room: Room): number {
  const size = stack.into === null ? 0 : room.size(room.items.get(stack.item), stack);
  let left = stack.count;
  for (const bin of bins) {
    const suits = bin.item.id === stack.into && (bin.only ?? stack.item) === stack.item;
    if (suits && size > 0) left -= fill(bin, stack, left, size);
  }
  return left;
}

function fill(bin: Bin, stack: Holding, most: number, size: number): number {
  const count = Math.min(most, Math.floor((bin.capacity - bin.used) / size));
  bin.used += count * size;
  if (count > 0) bin.contents?.push({ stack, count, size });
  return count;
}

/** The stacks that have weight: all but what is inside a magical container. */
export function weighty(bearer: Bearer, room: Room): readonly Holding[] {
  const { stacks } = bearer;
  if (!stacks.some(({ item }) => room.items.get(item).magical)) return stacks;
  const hidden = pack(bearer, room, true).bins.flatMap(
    ({ item, contents }) => (item.magical && contents) || [],
  );
  return stacks.flatMap((stack) => {
    const count = hidden.reduce(
      (left, packed) => left - (packed.stack === stack ? packed.count : 0),
      stack.count,
    );
    if (count === stack.count) return [stack];
    return count > 0 ? [{ ...stack, count }] : [];
  });
}
