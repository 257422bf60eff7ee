import {
  atHand,
  ableBearers,
  countOf,
  currentHp,
  isDown,
  maxHp,
  peopleOf,
  perParty,
  potionOf,
  useAction,
} from '@tallystone/core';
import type { Action, Seat } from '@tallystone/events';
import type { Party } from './party.ts';
import { cureSpell } from './spells.ts';

/** Whoever is worst off, if they are down or badly hurt. */
const neediest = perParty((view): Seat | null => {
  const { rules } = view;
  let worst: Seat | null = null;
  let leastHp = Infinity;
  for (const who of peopleOf(view)) {
    if (view.character(who).wounds === 0) continue;
    const hp = currentHp(view, who);
    const needy = hp <= 0 || 100 * hp < rules.conduct.drinkBelow * maxHp(view, who);
    if (!needy || hp >= leastHp) continue;
    worst = who;
    leastHp = hp;
  }
  return worst;
});

/** A potion for whoever needs it most: their own, or anyone's. */
export const remedy = perParty((view): Action | null => {
  const { rules } = view;
  const who = neediest(view);
  if (who === null) return null;
  const able = ableBearers(view).filter((seat) => !view.character(seat).sheet.beast);
  for (const healer of able.includes(who) ? [who, ...able] : able) {
    const potion = potionOf(view.character(healer), rules);
    if (potion !== null) return useAction(healer, potion, healer === who ? null : who);
  }
  return null;
});

/** Gives cures and potions to those who are down for as long as that can help, from their own packs if need be. */
export function revive(party: Party, who: Seat): void {
  const { view } = party;
  while (view.character(who).presence === 'present' && currentHp(view, who) < 0) {
    const action = cureSpell(party, 0) ?? remedy(view) ?? takeFromTheFallen(party);
    if (action === null || !party.attempt(action)) return;
  }
}

function takeFromTheFallen(party: Party): Action | null {
  const { view } = party;
  const who = party.bearers().find((seat) => !view.character(seat).sheet.beast);
  for (const from of party.people()) {
    const fallen = view.character(from);
    const item = isDown(view, from) ? potionOf(fallen, view.rules) : null;
    if (who !== undefined && item !== null)
      return { type: 'take', who, from, item, count: 1, stowed: false, into: null };
  }
  return null;
}

/** People before beasts, and those with the fewest first. */
export function inNeedOf(party: Party, item: string): Seat[] {
  const held = (who: Seat) => {
    const member = party.view.character(who);
    return member.sheet.beast ? Number.MAX_SAFE_INTEGER : countOf(member, item);
  };
  return party.bearers().toSorted((a, b) => held(a) - held(b));
}

/** If the load system keeps only the first items within reach, a potion goes first. */
export function keepPotionAtHand(party: Party, who: Seat): void {
  const { view } = party;
  const potion = potionOf(view.character(who), view.rules);
  if (potion === null || view.character(who).sheet.beast || (atHand(view, who)?.includes(potion) ?? true))
    return;
  party.act({ type: 'reorder', who: [who], items: [potion] });
}
