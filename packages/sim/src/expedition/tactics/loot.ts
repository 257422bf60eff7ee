import {
  canShare,
  countIn,
  countOf,
  dropAction,
  fitsBetween,
  isGoalInHand,
  isCounted,
  partyLoad,
  pickupAction,
  richness,
  systemOf,
  type Pile,
} from '@tallystone/core';
import { OUTSIDE, type Item } from '@tallystone/events';
import { shedExcess, treasureOf, workingPace } from './burdens.ts';
import { takeBack } from './lending.ts';
import {
  bagUp,
  effortAt,
  leastToPartWith,
  lying,
  mostToTake,
  pickUpWhatFits,
  takes,
  takeSupplies,
} from './lifting.ts';
import type { Party } from './party.ts';

/** Treasure is only swapped for what is at least this many times as rich, so that nobody repacks for a trifle. */
const WORTH_SWAPPING = 2;
/** The accepted pace is lowered in steps of this size, so that everyone shares a load before anyone takes a worse one. */
const PACE_AT_A_TIME = 30;

/** What the load system does not count is always worth its weight. */
function isWanted(item: Item, { tactics, view }: Party): boolean {
  const { treasure, cursed, value, lb } = item;
  return treasure && !cursed && (value >= tactics.leastPerPound * lb || !isCounted(item, view.rules));
}

/** The richest treasure in a pile that is worth its weight, of those that have not been `seen`. */
function richestIn(pile: Pile, party: Party, seen: readonly string[] = []): Item | null {
  const { rules } = party.view;
  let richest: Item | null = null;
  for (const { item: id } of pile) {
    if (seen.includes(id)) continue;
    const item = rules.items.get(id);
    if (isWanted(item, party) && (richest === null || richness(item, rules) > richness(richest, rules)))
      richest = item;
  }
  return richest;
}

/** Puts down what has become too much, and then picks over what lies here, once for each visit or fight. */
export function sortOutLoads(party: Party): void {
  const { view, expedition } = party;
  const shed = shedExcess(party);
  if (party.hasLent) takeBack(party);
  party.visited.add(expedition.place);
  if (view.state.ground.length === 0) return;
  const occasion = `${expedition.place} ${view.state.fights.met} ${party.loadsUp}`;
  if (occasion === party.pickedOver && !shed) return;
  party.pickedOver = occasion;

  const pace = workingPace(party);
  takeSupplies(party, pace);
  // What lies outside is the party's own cache, which waits for the journey home.
  if (expedition.place === OUTSIDE && !party.homeward) return;
  const seen: string[] = [];
  for (let item; (item = richestIn(view.state.ground, party, seen));) {
    seen.push(item.id);
    // First without slowing down, and then only for what is worth it.
    const present = Math.max(pace, partyLoad(view).pace);
    take(party, item, present);
    const slower = lying(party, item.id) * item.value >= party.tactics.worthSlowingFor ? pace : present;
    for (let next = present; next > slower && lying(party, item.id) > 0;) {
      next = Math.max(slower, next - PACE_AT_A_TIME);
      take(party, item, next);
    }
    swapFor(party, item, slower);
  }
}

/** The thing that is the expedition's goal is taken first, at whatever pace it has to be. */
export function takeWhatItCameFor(party: Party): void {
  const { view, expedition, tactics } = party;
  const id = expedition.site.goal?.item;
  if (!id || view.rules.items.get(id).kind === 'coin') return;
  for (const pace of [partyLoad(view).pace, tactics.slowestPaceHome, 1])
    if (lying(party, id) > 0 && !isGoalInHand(view)) take(party, view.rules.items.get(id), pace);
}

function take(party: Party, item: Item, pace: number): void {
  const { id } = item;
  const bearers = party.bearers();
  // Nobody takes a worse load while another could carry it at no cost.
  const atNoCost = { pace, hampered: false, winded: false };
  const { rules } = party.view;
  const stepsCost =
    party.acceptsPenalties || systemOf(rules).steps.some(({ run }, _, [first]) => run !== first?.run);
  for (const effort of stepsCost ? [atNoCost, effortAt(party, pace)] : [atNoCost]) {
    for (const who of bearers) {
      if (lying(party, id) === 0) return;
      do pickUpWhatFits(party, who, item, effort);
      while (lying(party, id) > 0 && bagUp(party, who, item));
    }
  }
  if (lying(party, id) === 0 || !canShare(item, rules)) return;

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
  const { rules } = view;
  const effort = effortAt(party, pace);
  for (const who of party.bearers()) {
    if (lying(party, item.id) === 0) return;
    for (const stack of treasureOf(view, who, richness(item, rules) / WORTH_SWAPPING)) {
      const poorer = view.rules.items.get(stack.item);
      if (stack.place === 'helping' || poorer.cursed) continue;
      const gained = mostToTake(party, who, item, lying(party, item.id), effort, stack);
      if (gained === 0) continue;
      const isEnough = (count: number) => takes(party, who, item, effort, { item: poorer.id, count })(gained);
      const given = leastToPartWith(poorer, stack.count, isEnough);
      if (given * poorer.value >= gained * item.value) continue;
      party.act(dropAction(who, poorer.id, given));
      party.act(pickupAction(who, item.id, gained));
    }
  }
}

/** Roughly the worth, in copper, of what the party could add to its load from a pile. */
export function worthTaking(party: Party, pile: Pile): number {
  const richest = richestIn(pile, party);
  if (richest === null) return 0;
  const effort = effortAt(party, workingPace(party));
  let left = countIn(pile, richest.id);
  for (const who of party.bearers()) left -= mostToTake(party, who, richest, left, effort);
  return (countIn(pile, richest.id) - left) * richest.value;
}

/** Unloading helps only if what the party carries outweighs something that it has had to leave. */
export function isWorthCaching(party: Party): boolean {
  const { view } = party;
  const { items } = view.rules;
  let lightestLeft = Infinity;
  for (const { item } of view.state.ground)
    if (isWanted(items.get(item), party)) lightestLeft = Math.min(lightestLeft, items.get(item).lb);
  if (lightestLeft === Infinity) return false;
  let pounds = 0;
  for (const who of party.bearers())
    for (const { item, count } of treasureOf(view, who)) pounds += items.get(item).lb * count;
  return pounds > 0 && lightestLeft <= pounds;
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
