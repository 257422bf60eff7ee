import {
  castAction,
  cureOf,
  currentHp,
  firstCastable,
  isCure,
  lightLeft,
  maxHp,
  peopleOf,
  perPartyStats,
  repertoireOf,
  requireAble,
  type View,
  weakestHealth,
} from '@tallystone/core';
import { TURN, type Action, type Seat } from '@tallystone/events';
import type { Party } from './party.ts';

/** Spells come back and potions do not, so a cure is spent sooner: below this percentage of someone's hit points. */
export const CURES_BELOW = 60;

const shareOf = (view: View, who: Seat) => (100 * currentHp(view, who)) / maxHp(view, who);

const anyoneKnowsACure = perPartyStats((view) =>
  peopleOf(view).some((who) => repertoireOf(view, who).some(isCure)),
);

/** A cure for whoever is worst off, if they are below this percentage and anyone can cast one. */
export function cureSpell(party: Party, below: number): Action | null {
  const { view } = party;
  if (!anyoneKnowsACure(view) || (weakestHealth(view) >= below && below > 0)) return null;
  let patient: Seat | undefined;
  for (const who of party.people()) {
    if (
      view.character(who).wounds > 0 &&
      shareOf(view, who) < (patient === undefined ? below : shareOf(view, patient))
    )
      patient = who;
  }
  if (patient === undefined) return null;
  for (const caster of party.people()) {
    const cure = cureOf(view, caster);
    // At 0 hit points, a spell on anyone else would be the caster's undoing.
    if (cure && !requireAble(view, caster))
      return castAction(caster, cure, currentHp(view, caster) > 0 ? patient : caster);
  }
  return null;
}

/** Whatever is left at the end of the day goes on wounds. Gives whether any cure was cast. */
export function spendCures(party: Party): boolean {
  let anyCast = false;
  for (let action; (action = cureSpell(party, 100)) && party.attempt(action);) anyCast = true;
  return anyCast;
}

/** Once the torches are gone. */
export function castLight(party: Party): void {
  const { view } = party;
  if (party.expedition.place < 0 || lightLeft(view) >= TURN / 2) return;
  for (const caster of party.people()) {
    const light = firstCastable(view, caster, ({ shedsLight }) => shedsLight);
    if (light && party.attempt(castAction(caster, light, caster))) return;
  }
}

/** Of those that come back at a set hour. */
export function whenSpellsAreBack(party: Party): number {
  const spent = party.people().flatMap((who) => party.view.character(who).slotsSpent);
  return Math.max(0, ...spent.map(({ until }) => until ?? 0));
}
