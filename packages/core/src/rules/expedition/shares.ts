import type { Rulebook } from '../../kernel/ruleset/rulebook.ts';
import { addToPile, type Pile } from '../gear/pile.ts';

/**
 * Deals out a pile as evenly as whole things allow: the most valuable first, each to whoever has least. `had` is
 * the worth in copper that each share starts from.
 */
export function divide(pile: Pile, had: readonly number[], { items }: Rulebook): Pile[] {
  const shares = had.map((worth) => ({ worth, things: [] as Pile }));
  for (const { item, count } of pile.toSorted((a, b) => items.get(b.item).value - items.get(a.item).value)) {
    const { value } = items.get(item);
    for (let left = count; left > 0;) {
      const poorest = shares.reduce((least, share) => (share.worth < least.worth ? share : least));
      // The poorest is due at least this much of what is left, so coins need not be dealt one by one.
      const dealt = Math.max(1, Math.floor(left / shares.length));
      poorest.things = addToPile(poorest.things, item, dealt);
      poorest.worth += dealt * value;
      left -= dealt;
    }
  }
  return shares.map(({ things }) => things);
}
