import type { Item, Ruleset } from '@tallystone/events';
import { bulkOf } from '../load/jdims-lines.ts';

/** What weighs nothing is reckoned at this, so that such things still rank by their worth. */
const NEXT_TO_NOTHING = 0.001;

/** Roughly the pounds that an item counts for under the system in force. Most rate coins far above their weight. */
export function heftOf(item: Item, rules: Ruleset): number {
  const { load } = rules;
  if (load.system === 'jdims') {
    const { pounds, coinsPerUnit, smallPerLarge, twoManShare } = load.jdims;
    if (item.kind === 'coin') return pounds.small / coinsPerUnit;
    const bulk = bulkOf(item, rules);
    if (bulk === 'free') return NEXT_TO_NOTHING;
    if (bulk === 'small') return pounds.small;
    return pounds.small * smallPerLarge * (bulk === 'large' ? 1 : 2 * twoManShare);
  }
  if (item.kind !== 'coin' || load.system === 'pounds') return Math.max(item.lb, NEXT_TO_NOTHING);
  const figures = load.system === 'stow-and-load' ? load['stow-and-load'] : load.stone.get(load.system);
  return figures.poundsPerUnit / figures.coinsPerUnit;
}

/** Worth for burden: what makes silver go before gold. */
export function richness(item: Item, rules: Ruleset): number {
  return item.value / heftOf(item, rules);
}
