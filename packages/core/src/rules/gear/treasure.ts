import { formatMoney, Stack } from '@tallystone/events';
import type { Rulebook } from '../../kernel/ruleset/rulebook.ts';
import { listed, type Scene } from '../../kernel/story/scene.ts';
import { itemName } from './names.ts';
import type { Pile } from './pile.ts';

/** "700 sp and a tapestry, worth 270 gp". */
export function hoardText(pile: Pile, { rules }: Scene): string {
  const worth = worthOf(pile, rules);
  const onlyGold = pile.length === 1 && pile[0]?.item === 'gp';
  const list = listed(pile.map(({ item, count }) => itemName(item, count, rules)));
  return worth > 0 && !onlyGold ? `${list}, worth ${formatMoney(worth)}` : list;
}

/** The worth of the treasure among these things, in copper. Gear counts for nothing. */
export function worthOf(things: Pile, rules: Rulebook): number {
  let copper = 0;
  for (const { item, count } of things) {
    const { treasure, value } = rules.items.get(item);
    if (treasure) copper += value * count;
  }
  return copper;
}

export function treasureAmong<S extends Stack>(things: readonly S[], { items }: Rulebook): S[] {
  return things.filter(({ item }) => items.get(item).treasure);
}
