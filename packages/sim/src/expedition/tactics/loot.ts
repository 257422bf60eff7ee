import {
  canShare,
  countIn,
  countOf,
  dropAction,
  fitsBetween,
  fitting,
  largestFitting,
  partyLoad,
  pickupAction,
  richness,
  type Pile,
} from '@tallystone/core';
import { OUTSIDE, type Item, type Seat, type Stack } from '@tallystone/events';
import { shedExcess, treasureOf, workingPace } from './burdens.ts';
import type { Party } from './party.ts';

/** Treasure is only swapped for what is at least this many times as rich, so that nobody repacks for a trifle. */
const WORTH_SWAPPING = 2;
/** From a heap that is too big to take, coins are scooped so many at a time, not counted out. */
const SCOOP = 50;

/** The treasure in a pile that is worth its weight, with the richest first. */
function wanted({ view, tactics }: Party, pile: Pile): Item[] {
  const treasure = pile
    .map(({ item }) => view.rules.items.get(item))
    .filter((item) => item.treasure && !item.cursed);
  return treasure
    .filter((item) => richness(item) >= tactics.leastPerPound)
    .toSorted((a, b) => richness(b) - richness(a));
}

/** Puts down what has become too much, and then picks over what lies here, once for each visit or fight. */
export function sortOutLoads(party: Party): void {
  const { view, expedition } = party;
  const shed = shedExcess(party);
  party.visited.add(expedition.place);
  if (view.state.ground.length === 0) return;
  const occasion = `${expedition.place} ${view.state.fights.met} ${party.homeward}`;
  if (occasion === party.pickedOver && !shed) return;
  party.pickedOver = occasion;

  const pace = workingPace(party);
  takeSupplies(party, pace);
  // What lies outside is the party's own cache, which waits for the journey home.
  if (expedition.place === OUTSIDE && !party.homeward) return;
  const seen = new Set<Item>();
  for (let item; (item = wanted(party, view.state.ground).find((other) => !seen.has(other)));) {
    seen.add(item);
    // First without slowing down, and then only for what is worth it.
    const present = Math.max(pace, partyLoad(view).pace);
    take(party, item, present);
    const slower = lying(party, item.id) * item.value >= party.tactics.worthSlowingFor ? pace : present;
    if (slower < present) take(party, item, slower);
    swapFor(party, item, slower);
  }
}

const lying = ({ view }: Party, item: string) => countIn(view.state.ground, item);

function mostToTake(
  { view }: Party,
  who: Seat,
  id: string,
  most: number,
  pace: number,
  instead?: Stack,
): number {
  if (most <= 0) return 0;
  const fits = fitting(view, who, id, pace, instead);
  const each = view.rules.items.get(id).kind === 'coin' ? SCOOP : 1;
  const scooped = (scoops: number) => Math.min(most, scoops * each);
  return scooped(largestFitting(Math.ceil(most / each), (scoops) => fits(scooped(scoops))));
}

function pickUpWhatFits(party: Party, who: Seat, item: string, most: number, pace: number): void {
  const count = mostToTake(party, who, item, most, pace);
  if (count > 0) party.act(pickupAction(who, item, count));
}

/** Everyone takes back their own gear, and the party takes whatever it would otherwise have to buy. */
function takeSupplies(party: Party, pace: number): void {
  const { view } = party;
  for (const { item } of view.state.ground) {
    const { treasure, heals } = view.rules.items.get(item);
    if (treasure) continue;
    for (const who of party.bearers()) {
      const lacking = (party.kits[who]?.get(item) ?? 0) - countOf(view.character(who), item);
      pickUpWhatFits(party, who, item, Math.min(lacking, lying(party, item)), pace);
    }
    if (heals === null && !party.supplies.some((stack) => stack.item === item)) continue;
    const bearers = heals === null ? party.bearers() : party.bearers().toReversed();
    for (const who of bearers) pickUpWhatFits(party, who, item, lying(party, item), pace);
  }
}

function take(party: Party, item: Item, pace: number): void {
  const { id } = item;
  const bearers = party.bearers();
  for (const who of bearers) pickUpWhatFits(party, who, id, lying(party, id), pace);
  if (!canShare(item, party.view.rules)) return;

  const people = bearers.filter((who) => !party.view.character(who).sheet.beast);
  for (const who of people) {
    const partner =
      lying(party, id) > 0
        ? people.find((other) => other > who && fitsBetween(party.view, who, other, id, pace))
        : undefined;
    if (partner !== undefined) party.act(pickupAction(who, id, 1, partner));
  }
}

/** Makes room by putting down something poorer, which then waits its own turn to be picked up. */
function swapFor(party: Party, item: Item, pace: number): void {
  const { view } = party;
  for (const who of party.bearers()) {
    for (const stack of lying(party, item.id) > 0 ? treasureOf(view, who) : []) {
      const poorer = view.rules.items.get(stack.item);
      if (richness(poorer) * WORTH_SWAPPING > richness(item) || stack.place === 'helping' || poorer.cursed)
        break;
      const gainFor = (given: number) =>
        mostToTake(party, who, item.id, lying(party, item.id), pace, { item: poorer.id, count: given });
      const gained = gainFor(stack.count);
      if (gained === 0) continue;
      const byWeight = Math.max(1, Math.min(stack.count, Math.ceil((gained * item.lb) / poorer.lb)));
      const given = byWeight < stack.count && gainFor(byWeight) === gained ? byWeight : stack.count;
      if (given * poorer.value >= gained * item.value && poorer.kind !== 'coin') continue;
      party.act(dropAction(who, poorer.id, given));
      party.act(pickupAction(who, item.id, gained));
    }
  }
}

/** Roughly the worth, in copper, of what the party could add to its load from a pile. */
export function worthTaking(party: Party, pile: Pile): number {
  const [richest] = wanted(party, pile);
  if (richest === undefined) return 0;
  const pace = workingPace(party);
  let left = countIn(pile, richest.id);
  for (const who of party.bearers()) left -= mostToTake(party, who, richest.id, left, pace);
  return (countIn(pile, richest.id) - left) * richest.value;
}

/** Unloading helps only if what the party carries outweighs something that it has had to leave. */
export function isWorthCaching(party: Party): boolean {
  const { view } = party;
  const carried = party.bearers().flatMap((who) => treasureOf(view, who));
  const pounds = carried.reduce((sum, { item, count }) => sum + view.rules.items.get(item).lb * count, 0);
  return pounds > 0 && wanted(party, view.state.ground).some(({ lb }) => lb <= pounds);
}

export function hideHaul(party: Party): void {
  for (const who of party.bearers()) {
    const items = new Set(treasureOf(party.view, who).map(({ item }) => item));
    for (const item of items) {
      const count = countOf(party.view.character(who), item);
      if (count > 0 && !party.view.rules.items.get(item).cursed) party.act(dropAction(who, item, count));
    }
  }
  party.visited.clear();
}
