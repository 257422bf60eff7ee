import { carriedStacks, systemOf, treasureAmong } from '@tallystone/core';
import type { Seat, Stack } from '@tallystone/events';
import type { Party } from './tactics/party.ts';

export interface Deposit extends Stack {
  readonly who: Seat;
}

/** Members leave their own treasure in town, but for what they wear, wield or keep things in. */
export function storeValuables(party: Party): Deposit[] {
  const { view } = party;
  return party.members().flatMap((who) =>
    treasureAmong(carriedStacks(view.character(who)), view.rules)
      .filter(({ item, place }) => place === 'packed' && view.rules.items.get(item).holds === null)
      .filter(({ item, count }) => party.attempt({ type: 'store', who: [who], item, count }))
      .map(({ item, count }) => ({ who, item, count })),
  );
}

export function fetchValuables(party: Party, deposits: readonly Deposit[]): void {
  for (const { who, item, count } of deposits)
    party.attempt({ type: 'fetch', who: [who], item, count, stowed: true, into: null });
  // JDIMS would count them as finds.
  if (deposits.length > 0 && systemOf(party.view.rules).finds)
    party.attempt({ type: 'recalculate', who: 'party' });
}
