import {
  dropAction,
  heftOf,
  isKeepsake,
  loadOf,
  paceCarrying,
  paceWithout,
  partyLoad,
  richness,
  type PartyLoad,
  type View,
} from '@tallystone/core';
import type { Holding, Seat } from '@tallystone/events';
import { lend } from './lending.ts';
import { isSurvivable, leastToPartWith } from './lifting.ts';
import type { Party } from './party.ts';

function burdensOf(view: View, who: Seat): readonly Holding[] {
  const { stacks, helping } = view.character(who).gear;
  return helping.length === 0 ? stacks : [...stacks, ...helping];
}

function isLoot(view: View, who: Seat, { item }: Holding): boolean {
  return view.rules.items.get(item).treasure && !isKeepsake(view, who, item);
}

export function withoutTreasure(view: View, who: Seat): Holding[] {
  return burdensOf(view, who).filter((stack) => !isLoot(view, who, stack));
}

/** With the poorest first, and none that is richer than `richest`. */
export function treasureOf(view: View, who: Seat, richest = Infinity): Holding[] {
  const { rules } = view;
  const treasure: Holding[] = [];
  for (const stack of burdensOf(view, who)) {
    const item = rules.items.get(stack.item);
    if (item.treasure && richness(item, rules) <= richest && !isKeepsake(view, who, item.id))
      treasure.push(stack);
  }
  if (treasure.length < 2) return treasure;
  return treasure.toSorted(
    (a, b) => richness(rules.items.get(a.item), rules) - richness(rules.items.get(b.item), rules),
  );
}

/** The pace that loot must leave the party: what it is willing to put up with, or the best that it can do now. */
export function workingPace(party: Party): number {
  const { view } = party;
  let pace = party.slowestPace;
  for (const who of party.bearers()) {
    if (loadOf(view, who).pace >= pace) continue;
    pace = Math.min(
      pace,
      paceCarrying(view, who, withoutTreasure(view, who), view.character(who).gear.riders),
    );
  }
  return Math.max(1, pace);
}

const isBearable = (load: PartyLoad, pace: number) => load.pace >= pace && isSurvivable(load);

/** Fatigue, or a friend to carry, can make a load too much. Gives whether anything was put down. */
export function shedExcess(party: Party): boolean {
  const { view } = party;
  const { items } = view.rules;
  if (isBearable(partyLoad(view), Math.max(1, party.slowestPace))) return false;

  let shed = false;
  const pace = workingPace(party);
  for (const who of party.bearers()) {
    if (isBearable(loadOf(view, who), pace)) continue;
    const heft = ({ item, count }: Holding) => heftOf(items.get(item), view.rules) * count;
    const heaviestFirst = withoutTreasure(view, who).toSorted((a, b) => heft(b) - heft(a));
    const gear = heaviestFirst.filter(
      ({ item }) => items.get(item).kind !== 'container' && !items.get(item).cursed,
    );
    const spare = gear.filter(({ place }) => place !== 'ready');
    for (const stack of treasureOf(view, who)) shed = shedUntil(party, who, stack, pace) || shed;
    for (const stack of new Set([...spare, ...gear])) shed = shedUntil(party, who, stack, 1) || shed;
  }
  return shed;
}

function shedUntil(party: Party, who: Seat, stack: Holding, pace: number): boolean {
  const { view } = party;
  const { item, count } = stack;
  if (isBearable(loadOf(view, who), pace) || view.rules.items.get(item).cursed) return false;
  const isEnough = (dropped: number) => paceWithout(view, who, item, dropped, isSurvivable) >= pace;
  const excess = leastToPartWith(view.rules.items.get(item), count, isEnough);
  const left =
    isLoot(view, who, stack) || stack.place === 'helping' ? excess : lend(party, who, item, excess);
  return left > 0 && party.act(dropAction(who, item, left));
}
