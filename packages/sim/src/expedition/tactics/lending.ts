// Gear that its owner cannot carry just now goes with a companion, and comes back when they can.
import { countOf, giveAction, loadOf, mostThatFits, partyLoad } from '@tallystone/core';
import { type Item, type Seat } from '@tallystone/events';
import { isSurvivable } from './lifting.ts';
import type { Party } from './party.ts';

/** What is used up is bought again, and never asked back. */
export const isConsumable = ({ supply, heals }: Item) => supply || heals !== null;

/** Hands over as many as the others can take and still move, to those whom it does not slow first. Gives how many are left. */
export function lend(party: Party, owner: Seat, item: string, count: number): number {
  const { view } = party;
  let left = count;
  for (const atAnyPace of [false, true]) {
    for (const who of party.bearers()) {
      if (who === owner || left === 0) continue;
      const taken = mostThatFits(
        view,
        who,
        item,
        left,
        atAnyPace ? 1 : Math.max(1, loadOf(view, who).pace),
        isSurvivable,
      );
      if (taken === 0 || !party.attempt({ ...giveAction(owner, who, item, taken), stowed: true })) continue;
      left -= taken;
      party.hasLent = true;
    }
  }
  return left;
}

/** Each takes back what they lack of their own gear and can carry without slowing the party. */
export function takeBack(party: Party): void {
  const { view, kits } = party;
  const surplus = (who: Seat, item: string) =>
    countOf(view.character(who), item) - (kits[who]?.get(item) ?? 0);
  for (const owner of party.bearers()) {
    for (const [item, own] of kits[owner] ?? []) {
      if (countOf(view.character(owner), item) >= own) continue;
      const row = view.rules.items.get(item);
      if (isConsumable(row)) continue;
      const holder = party.members().find((who) => surplus(who, item) > 0);
      if (holder === undefined) continue;
      const wanted = Math.min(-surplus(owner, item), surplus(holder, item));
      const count = mostThatFits(view, owner, item, wanted, Math.max(1, partyLoad(view).pace), isSurvivable);
      if (count > 0 && party.attempt(giveAction(holder, owner, item, count)) && row.kind === 'armour')
        party.attempt({ type: 'wear', who: [owner], item });
    }
  }
}
