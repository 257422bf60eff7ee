import { formatMoney } from '@tallystone/events';
import { itemName } from '../inventory/names.ts';
import type { Pile } from '../inventory/pile.ts';
import { listed, type Scene } from '../story/scene.ts';
import { worthOf } from './treasure.ts';

/** "700 sp and a tapestry, worth 270 gp". */
export function hoardText(pile: Pile, { rules }: Scene): string {
  const worth = worthOf(pile, rules);
  const onlyGold = pile.length === 1 && pile[0]?.item === 'gp';
  const list = listed(pile.map(({ item, count }) => itemName(item, count, rules)));
  return worth > 0 && !onlyGold ? `${list}, worth ${formatMoney(worth)}` : list;
}
