import {
  countIn,
  countOf,
  dropAction,
  fitsBetween,
  mostThatFits,
  partyLoad,
  pickupAction,
  richness,
  type Pile,
} from '@tallystone/core';
import { OUTSIDE, type Item, type Seat } from '@tallystone/events';
import { shedExcess, treasureOf, workingPace } from './burdens.ts';
import type { Party } from './party.ts';

/** Treasure is only swapped for what is at least this many times as rich, so that nobody repacks for a trifle. */
const WORTH_SWAPPING = 2;
/** Nobody counts out less than this from a heap, in copper. */
const TRIFLE = 500;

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
  const occasion = `${expedition.place} ${view.state.fights.met} ${party.homeward}`;
  party.visited.add(expedition.place);
  if (view.state.ground.length === 0) party.pickedOver = null;
  if (view.state.ground.length === 0 || (occasion === party.pickedOver && !shed)) return;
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

function pickUpWhatFits(party: Party, who: Seat, item: string, most: number, pace: number): void {
  const count = most > 0 ? mostThatFits(party.view, who, item, most, pace) : 0;
  const { treasure, value } = party.view.rules.items.get(item);
  const trifling = treasure && count < most && count * value < TRIFLE;
  if (count > 0 && !trifling) party.act(pickupAction(who, item, count));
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

function take(party: Party, { id }: Item, pace: number): void {
  const bearers = party.bearers();
  for (const who of bearers) pickUpWhatFits(party, who, id, lying(party, id), pace);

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
      const fitting = (given: number) =>
        mostThatFits(view, who, item.id, lying(party, item.id), pace, { item: poorer.id, count: given });
      const gained = fitting(stack.count);
      const byWeight = Math.max(1, Math.min(stack.count, Math.ceil((gained * item.lb) / poorer.lb)));
      const given = byWeight < stack.count && fitting(byWeight) === gained ? byWeight : stack.count;
      if (gained === 0 || (given * poorer.value >= gained * item.value && poorer.kind !== 'coin')) continue;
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
  for (const who of party.bearers())
    if (left > 0) left -= mostThatFits(party.view, who, richest.id, left, pace);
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
