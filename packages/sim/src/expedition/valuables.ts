import { carriedStacks, systemOf, treasureAmong } from '@tallystone/core';
import type { Seat, Stack } from '@tallystone/events';
import type { Party } from './tactics/party.ts';

export interface Deposit extends Stack {
  readonly who: Seat;
}

/** Members leave their own treasure in town, but for what they wear, wield or keep things in. */
export function storeValuables(party: Party): Deposit[] {
  const { view } = party;
  const deposits: Deposit[] = [];
  for (const who of party.members()) {
    for (const { item, count, place } of treasureAmong(carriedStacks(view.character(who)), view.rules)) {
      const isSpare = place === 'packed' && view.rules.items.get(item).holds === null;
      if (isSpare && party.attempt({ type: 'store', who: [who], item, count }))
        deposits.push({ who, item, count });
    }
  }
  return deposits;
}

export function fetchValuables(party: Party, deposits: readonly Deposit[]): void {
  for (const { who, item, count } of deposits)
    party.attempt({ type: 'fetch', who: [who], item, count, stowed: true, into: null });
  // JDIMS would count them as finds.
  if (deposits.length > 0 && systemOf(party.view.rules).finds)
    party.attempt({ type: 'recalculate', who: 'party' });
}
