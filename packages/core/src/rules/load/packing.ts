import type { Holding, Item, Ruleset, Sheet } from '@tallystone/events';
import { resized } from '../gear/stacks.ts';

const HANDS = 2;

/** A stack, as one system measures containers and what goes into them. */
export interface Line {
  stack: Holding;
  readonly item: Item;
  /** The room that each takes, or 0 if it needs none. */
  readonly size: number;
  /** The room in each, or 0 for what is not a container. */
  readonly capacity: number;
  /** The one kind of thing that a container takes, if it is made for one. */
  readonly only: string | null;
}

/** Some of a line's stack. */
export interface Packed<L extends Line = Line> {
  readonly line: L;
  readonly count: number;
}

/** A stack of containers. They fill one after another. */
export interface Bin<L extends Line = Line> {
  readonly line: L;
  /** The room in all of them that can be used. */
  readonly capacity: number;
  used: number;
  readonly contents: Packed[] | null;
}

/** The room that is lacking in all, and in containers that things were put into by name. */
export interface Shortfall {
  readonly lacking: number;
  readonly lackingAsNamed: number;
}

/** The bins' contents and what is `loose` are left empty unless a listing was asked for. */
export interface Listing<L extends Line = Line> {
  readonly bins: readonly Bin<L>[];
  /** What found no room. */
  readonly loose: readonly Packed<L>[];
}

export interface Packing<L extends Line = Line> extends Shortfall, Listing<L> {
  readonly freeHands: number;
}

export function binsInUse({ used, line }: Bin): number {
  return Math.ceil(used / line.capacity);
}

/**
 * Where everything is. The state does not say, as each system has its own sizes: what was put into a container by
 * name goes there first, then loot into a magical one, and the rest fills the containers in list order.
 */
export function pack<L extends Line>(
  lines: readonly L[],
  { beast }: Sheet,
  { rulings }: Ruleset,
  listing: boolean,
): Packing<L> {
  let freeHands = beast ? Infinity : HANDS;
  let named = false;
  for (let index = 0; index < lines.length; index++) {
    const { stack, item } = lines[index] as L;
    if (stack.partner !== null) freeHands -= stack.count;
    else if (item.hands > 0 && item.kind !== 'container') freeHands -= item.hands * stack.count;
    named ||= stack.into !== null;
  }
  const bins = binsOf(lines, freeHands, listing);

  const loose: Packed<L>[] = [];
  const leftOver = named ? lines.map((line) => packAsNamed(bins, line)) : null;
  const magic = bins.some(isMagical) && rulings.magicBags === 'loot-first';
  const unplaced = magic ? lines.map((line, index) => packLoot(bins, line, leftOver?.[index])) : leftOver;
  let lacking = 0;
  let lackingAsNamed = 0;
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index] as L;
    if (line.size === 0) continue;
    const { stack, size } = line;
    let left = unplaced?.[index] ?? stack.count;
    if (stack.into !== null && hasBin(bins, stack.into)) lackingAsNamed += left * size;
    for (const bin of bins) if (left > 0 && takes(bin, stack)) left -= fill(bin, line, left);
    lacking += left * size;
    if (listing && left > 0) loose.push({ line, count: left });
  }

  for (const bin of bins) freeHands -= handsToCarry(bin.line.item) * binsInUse(bin);
  return { bins, lacking, lackingAsNamed, loose, freeHands };
}

const handsToCarry = ({ kind, hands }: Item) => (kind === 'container' ? hands : 0);
const isMagical = ({ line }: Bin) => line.item.magical;
const hasBin = (bins: readonly Bin[], id: string) => bins.some(({ line }) => line.item.id === id);
/** A belt for potions takes a potion of anything. */
const takes = ({ line: { only } }: Bin, { item }: Holding) =>
  only === null || only === item || item.startsWith(`${only}-of-`);

/** A sack that takes hands to carry can be filled only while there are hands for it. */
function binsOf<L extends Line>(lines: readonly L[], freeHands: number, listing: boolean): Bin<L>[] {
  const bins: Bin<L>[] = [];
  let hands = Math.max(0, freeHands);
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index] as L;
    if (line.capacity === 0 || line.stack.place === 'helping') continue;
    const { count } = line.stack;
    const needed = handsToCarry(line.item);
    const usable = needed === 0 ? count : Math.min(count, Math.floor(hands / needed));
    hands -= usable * needed;
    const bin = { line, capacity: line.capacity * usable, used: 0, contents: listing ? [] : null };
    // A potion goes into its belt before it takes room that anything could have.
    if (line.only === null) bins.push(bin);
    else bins.unshift(bin);
  }
  return bins;
}

/** Returns how many are left over. */
function packAsNamed(bins: readonly Bin[], line: Line): number {
  const { stack, size } = line;
  let left = stack.count;
  for (const bin of bins)
    if (bin.line.item.id === stack.into && takes(bin, stack) && size > 0) left -= fill(bin, line, left);
  return left;
}

/** Returns how many are left over. */
function packLoot(bins: readonly Bin[], line: Line, count = line.stack.count): number {
  const { stack, item, size } = line;
  if (!item.treasure || size === 0 || stack.into !== null) return count;
  return bins.reduce(
    (left, bin) => left - (isMagical(bin) && takes(bin, stack) ? fill(bin, line, left) : 0),
    count,
  );
}

function fill(bin: Bin, line: Line, most: number): number {
  const count = Math.min(most, Math.floor((bin.capacity - bin.used) / line.size));
  bin.used += count * line.size;
  if (count > 0) bin.contents?.push({ line, count });
  return count;
}

/** The stacks that have weight: all but what is inside a magical container. */
export function outsideMagic(lines: readonly Line[], { bins }: Listing): Holding[] {
  const hidden = bins.flatMap(({ line, contents }) => (line.item.magical && contents) || []);
  return lines.flatMap(({ stack }) => {
    const count = hidden.reduce(
      (left, packed) => left - (packed.line.stack === stack ? packed.count : 0),
      stack.count,
    );
    return count > 0 ? [resized(stack, count, stack.found)] : [];
  });
}
