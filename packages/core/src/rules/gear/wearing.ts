import type { Holding, Item } from '@tallystone/events';
import type { Rulebook } from '../../kernel/ruleset/rulebook.ts';
import { holding } from './gear.ts';

/** What is worn in the place where this item would be. There is one place for armour, and one for a shield. */
export function wornInPlaceOf(stacks: readonly Holding[], item: Item, { items }: Rulebook): Holding[] {
  const onePlace = item.kind === 'armour' || item.kind === 'shield';
  return stacks.filter(
    (stack) =>
      stack.place === 'ready' &&
      (onePlace ? items.get(stack.item).kind === item.kind : stack.item === item.id),
  );
}

/** How many more of an item could be worn or kept ready. */
export function placesFor(stacks: readonly Holding[], item: Item, rules: Rulebook): number {
  if (item.kind === 'weapon') return Infinity;
  if (item.worn === 0) return 0;
  return wornInPlaceOf(stacks, item, rules).reduce((left, { count }) => Math.max(0, left - count), item.worn);
}

/** So many of an item as they would be carried: up to `places` are worn or ready, and the rest are packed. */
export function placed(item: string, count: number, places: number, into: string | null): Holding[] {
  const ready = into === null ? Math.min(count, places) : 0;
  if (ready === 0) return count > 0 ? [holding(item, count, 'packed', into)] : [];
  const readied = holding(item, ready, 'ready');
  return count > ready ? [readied, holding(item, count - ready, 'packed', into)] : [readied];
}

export function isContainer({ id, kind }: Item, rules: Rulebook): boolean {
  return kind === 'container' || kind === 'chest' || rules.load.jdims.bags.has(id);
}

export function isWorn({ kind }: Item, { place }: Holding): boolean {
  if (kind === 'container') return true;
  return place === 'ready' && (kind === 'armour' || kind === 'shield' || kind === 'clothing');
}
