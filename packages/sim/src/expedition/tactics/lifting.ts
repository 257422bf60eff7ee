import {
  carriedStacks,
  countIn,
  countOf,
  largestFitting,
  loadOf,
  paceWith,
  perPart,
  pickupAction,
  systemOf,
  weighingOf,
  withFewer,
  withMore,
  type View,
} from '@tallystone/core';
import type { Item, LoadStep, Seat, Stack } from '@tallystone/events';
import type { Party } from './party.ts';
import { inNeedOf, keepPotionAtHand } from './potions.ts';

/** From a heap that is too big to take, coins are scooped so many at a time, not counted out. */
const SCOOP = 50;

const atATime = ({ kind }: Item) => (kind === 'coin' ? SCOOP : 1);

export const lying = ({ view }: Party, item: string) => countIn(view.state.ground, item);

/** The fewest of an item, in whole scoops, that are enough; or all of them. */
export function leastToPartWith(item: Item, most: number, isEnough: (count: number) => boolean): number {
  const each = atATime(item);
  const tooFew = largestFitting(Math.ceil(most / each) - 1, (scoops) => !isEnough(scoops * each));
  return Math.min(most, (tooFew + 1) * each);
}

/** The penalties that a bearer accepts for some loot. */
export interface Effort {
  readonly pace: number;
  /** Whether it may bring combat penalties, and whether it may lower their running speed. */
  readonly hampered: boolean;
  readonly winded: boolean;
}

export const effortAt = (party: Party, pace: number): Effort => ({
  pace,
  hampered: party.acceptsPenalties,
  winded: true,
});

/** A test of whether someone is able and willing to take so many of an item, after putting down `instead`. */
export function takes(
  { view }: Party,
  who: Seat,
  item: Item,
  effort: Effort,
  instead?: Stack,
): (count: number) => boolean {
  const load = instead ? withFewer(view, who, instead.item, instead.count) : weighingOf(view, who);
  const { sheet, gear } = view.character(who);
  let room = sheet.beast ? roomInPacks(view, who) : Infinity;
  if (sheet.beast && instead) room += view.rules.items.get(instead.item).lb * instead.count;
  // One more thing can be lashed across a beast's back, unless someone is lying there.
  const lashed = room >= 0 && gear.riders.length === 0 ? 1 : 0;
  return (count) => {
    const laden = (count - lashed) * item.lb <= room && withMore(view, load, item, count);
    return (
      !!laden && paceWith(view, laden) >= effort.pace && isWilling(view, who, laden.grade.effects, effort)
    );
  };
}

/** The pounds of treasure that a beast's bags could still hold. It is below 0 if something is lashed on top. */
export const roomInPacks = perPart(
  (view, who) => carriedStacks(view.character(who)),
  (stacks, { items, rulings }) => {
    if (rulings.containers !== 'enforced') return Infinity;
    let room = 0;
    for (const { item, count } of stacks) {
      const { holds, treasure, lb } = items.get(item);
      room += count * (holds ?? (treasure ? -lb : 0));
    }
    return room;
  },
);

/** How many of an item someone is able and willing to take, after putting down `instead`. */
export function mostToTake(
  party: Party,
  who: Seat,
  item: Item,
  most: number,
  effort: Effort,
  instead?: Stack,
): number {
  if (most <= 0) return 0;
  return largestFitting(most, takes(party, who, item, effort, instead), atATime(item));
}

/** No loot or supply is worth a load under which the first blow is the last. */
export const isSurvivable = ({ noHitPoints }: Pick<LoadStep, 'noHitPoints'>) => !noHitPoints;

function isWilling(view: View, who: Seat, effects: LoadStep, { hampered, winded }: Effort): boolean {
  if (!isSurvivable(effects) || (!winded && effects.run < loadOf(view, who).run)) return false;
  return hampered || !hampers(effects) || hampers(loadOf(view, who)) || view.character(who).sheet.beast;
}

/** Whether a load makes its bearer worse in a fight. */
function hampers(load: Pick<LoadStep, 'attack' | 'ac' | 'disadvantage' | 'losesFirstRound'>): boolean {
  return load.attack < 0 || load.ac < 0 || load.disadvantage || load.losesFirstRound;
}

export function pickUpWhatFits(
  party: Party,
  who: Seat,
  item: Item,
  effort: Effort,
  most = Infinity,
): boolean {
  const count = mostToTake(party, who, item, Math.min(most, lying(party, item.id)), effort);
  return count > 0 && party.act(pickupAction(who, item.id, count));
}

/** Puts one of an item into a bag, where that could make room for another. Gives whether it did. */
export function bagUp(party: Party, who: Seat, item: Item): boolean {
  const { finds } = systemOf(party.view.rules);
  if (!finds?.isBaggedByChoice(item)) return false;
  const { stacks } = party.view.character(who).gear;
  if (!stacks.some((stack) => stack.item === item.id && stack.into === null)) return false;
  const bag = stacks.find((stack) => finds.isGoodBag(stack.item));
  return (
    bag !== undefined && party.attempt({ type: 'stow', who: [who], item: item.id, count: 1, into: bag.item })
  );
}

/** Everyone takes back their own gear, and the party takes magic things, drugs and whatever it would otherwise have to buy. */
export function takeSupplies(party: Party, pace: number): void {
  const { view } = party;
  const effort = { pace, hampered: true, winded: true };
  for (const { item } of view.state.ground) {
    const row = view.rules.items.get(item);
    const { treasure, heals, kind, magical, enhancement, cursed } = row;
    if (treasure) continue;
    for (const who of party.bearers()) {
      const lacking = (party.kits[who]?.get(item) ?? 0) - countOf(view.character(who), item);
      const regained = pickUpWhatFits(party, who, row, effort, lacking);
      if (regained && kind === 'armour') party.attempt({ type: 'wear', who: [who], item });
    }
    if (heals !== null) {
      for (const who of inNeedOf(party, item)) {
        if (pickUpWhatFits(party, who, row, effort)) keepPotionAtHand(party, who);
      }
    } else if (party.supplies.some((stack) => stack.item === item)) {
      for (const who of party.bearers()) pickUpWhatFits(party, who, row, effort);
    } else if (!cursed && (magical || enhancement > 0 || view.rules.drugs.has(item))) {
      for (const who of inNeedOf(party, item)) pickUpWhatFits(party, who, row, effortAt(party, pace));
    }
  }
}
