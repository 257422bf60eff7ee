import {
  anyoneLeft,
  carriedStacks,
  countIn,
  countOf,
  daysToMarch,
  FEET_IN_MILE,
  healthOf,
  isDown,
  loadOf,
  mostThatFits,
  needOf,
  needsNoFood,
  partyHas,
  partyLoad,
  perPart,
  PLAIN_BEDDING,
  systemOf,
  temptationsOf,
  type View,
} from '@tallystone/core';
import { DAY, HOUR, MINUTE, type Seat, type Stack } from '@tallystone/events';
import type { SetupDice } from './dungeon/setup-dice.ts';
import { shedExcess } from './tactics/burdens.ts';
import { isConsumable, takeBack } from './tactics/lending.ts';
import { isSurvivable } from './tactics/lifting.ts';
import type { Kits, Party } from './tactics/party.ts';
import { keepPotionAtHand } from './tactics/potions.ts';
import { spendCures } from './tactics/spells.ts';

const LIE_IN = 4 * HOUR;

const kitOf = perPart(
  (view, who) => carriedStacks(view.character(who)),
  (stacks, { items }) => {
    const gear = stacks.filter(({ item }) => !items.get(item).treasure);
    return new Map(gear.map(({ item }) => [item, countIn(stacks, item)]));
  },
);

export function kitsOf(view: View): Kits {
  return view.state.characters.map((_, who) => kitOf(view, who));
}

/** Who stays at home, when the roster has more people than a trip takes: the most hurt, and then at random. */
export function stayAtHome(party: Party, partySize: number, dice: SetupDice): Seat[] {
  const candidates = party
    .people()
    .map((who) => ({ who, health: healthOf(party.view, [who]), tieBreak: dice.below(1000) }));
  const ranked = candidates.toSorted((a, b) => b.health - a.health || a.tieBreak - b.tieBreak);
  return ranked
    .slice(partySize)
    .map(({ who }) => who)
    .toSorted((a, b) => a - b);
}

function countInKits(party: Party, item: string): number {
  return party.members().reduce((sum, who) => sum + (party.kits[who]?.get(item) ?? 0), 0);
}

/** Replaces what members have lost or used up, and lightens whoever could not set out. */
export function replaceKits(party: Party): void {
  const { view, kits } = party;
  takeBack(party);
  for (const who of party.members()) {
    for (const [item, count] of kits[who] ?? []) {
      const own = count - countOf(view.character(who), item);
      if (own <= 0) continue;
      // What a companion still carries for them is not bought again.
      const inAll = countInKits(party, item) - partyHas(view, item);
      buy(party, who, item, isConsumable(view.rules.items.get(item)) ? own : Math.min(own, inAll), 0);
    }
  }
  if (partyLoad(view).pace === 0) shedExcess(party);
}

/** Brings the party's supplies up to the list. */
export function buySupplies(party: Party): void {
  const { view, supplies } = party;
  const members = party.members();
  buyPacks(party);
  // First, so that it is sure of room; and again once the other stores have slowed the party.
  buyEnoughFood(party);
  for (const { item, count } of supplies)
    shareOut(party, item, countInKits(party, item) + count - partyHas(view, item));
  buyEnoughFood(party);
  for (const who of members) keepPotionAtHand(party, who);
}

const PACK = 'backpack';

/** A party with nothing to keep its stores in would have to set out without any. */
function buyPacks(party: Party): void {
  const { view, supplies } = party;
  const { items, rulings } = view.rules;
  if (rulings.containers !== 'enforced' || !systemOf(view.rules).needsRoom || supplies.length === 0) return;
  const holdsThings = ({ item }: Stack) => items.get(item).holds !== null;
  const hasContainer = (who: Seat) => carriedStacks(view.character(who)).some(holdsThings);
  if (!party.members().some(hasContainer)) for (const who of party.people()) buy(party, who, PACK, 1, 1);
}

/** For the road both ways and a day at the dungeon. Its weight can lengthen the road, and so call for more. */
function buyEnoughFood(party: Party): void {
  const { view, expedition } = party;
  const eaters = party.people().filter((who) => !needsNoFood(view, who)).length;
  for (let had = -1; had < partyHas(view, 'ration') && partyLoad(view).pace > 0;) {
    had = partyHas(view, 'ration');
    const wanted = eaters * (2 * daysToMarch(view, expedition.site.journey.miles * FEET_IN_MILE) + 1);
    if (wanted > had) shareOut(party, 'ration', wanted - had);
  }
}

function buy(party: Party, who: Seat, item: string, most: number, slowestPace: number): number {
  const suits = slowestPace > 0 ? isSurvivable : undefined;
  const count = most > 0 ? mostThatFits(party.view, who, item, most, slowestPace, suits) : 0;
  if (count > 0) party.act({ type: 'outfit', who, item, count });
  return count;
}

/** Stores go on the beasts, and what must be within reach is shared out. Nobody is slowed while another could take it. */
function shareOut(party: Party, item: string, count: number): void {
  const { view } = party;
  const { heals, holds } = view.rules.items.get(item);
  const toHand = heals !== null || holds !== null || view.rules.drugs.has(item);
  const bearers = toHand ? party.people() : party.bearers();
  let left = count;
  for (const [index, who] of bearers.entries()) {
    const share = toHand ? Math.ceil(left / (bearers.length - index)) : left;
    left -= buy(party, who, item, share, loadOf(view, who).pace);
  }
  if (left <= 0) return;
  for (const slowestPace of [partyLoad(view).pace, 1]) {
    for (const who of party.bearers()) left -= buy(party, who, item, left, slowestPace);
  }
}

/** The party sleeps until it is rested, and gets up at about the hour at which its first trip began. */
export function sleepItOff(party: Party, firstMorning: number): void {
  const { view } = party;
  const night = Math.max(...party.people().map((who) => needOf(view, who).fullNight));
  const untilMorning = () => (DAY - ((view.state.now - firstMorning) % DAY)) % DAY;
  const sleep = (seconds: number) =>
    party.attempt({ type: 'sleep', who: 'party', seconds, interruptions: 0, bedding: PLAIN_BEDDING });

  spendCures(party);
  const couldSleepThrough = untilMorning() >= night && untilMorning() <= night + LIE_IN;
  if (couldSleepThrough) {
    sleep(MINUTE * Math.ceil(untilMorning() / MINUTE));
    return;
  }
  const untilBed = () => (untilMorning() - night + DAY) % DAY;
  if (view.state.now + untilBed() >= party.expedition.wokeAt + DAY - LIE_IN) sleep(night);
  const evening = HOUR * Math.floor(untilBed() / HOUR);
  if (evening > 0) party.act({ type: 'wait', seconds: evening });
  if (anyoneLeft(view)) sleep(night);
}

function cravingsIn(party: Party): { who: Seat; drug: string }[] {
  const cravings = [];
  for (const who of party.people())
    for (const { drug, addicted } of party.view.character(who).habits)
      if (addicted) cravings.push({ who, drug });
  return cravings;
}

const NURSED = 'nursed';

/** Whoever is down or has a disease is nursed, if anyone else is fit to do it. Gives whether anyone is ill. */
function nurseTheSick(party: Party, isLeaving = false): boolean {
  const { view } = party;
  const { conditions } = view.rules;
  if (!conditions.has(NURSED)) return false;
  let anyoneIll = false;
  for (const who of party.people()) {
    const held = view.character(who).conditions;
    const isIll = isDown(view, who) || held.some(({ id }) => conditions.get(id).kind.includes('disease'));
    const isNursed =
      isIll && !isLeaving && party.people().some((other) => other !== who && !isDown(view, other));
    if (isNursed !== held.some(({ id }) => id === NURSED))
      party.act(
        isNursed
          ? { type: 'expose', who: [who], condition: NURSED }
          : { type: 'cure', who: [who], what: NURSED },
      );
    anyoneIll ||= isIll;
  }
  return anyoneIll;
}

/** In town each day's cures go on wounds, the sick are nursed, and an addict is offered a dose every day, and pays for it. */
export function passDowntime(party: Party, days: number): void {
  for (let day = 0; day < days; day++) {
    const needsMoreCures =
      spendCures(party) && party.people().some((who) => party.view.character(who).wounds > 0);
    const cravings = cravingsIn(party);
    const anyoneIll = nurseTheSick(party);
    if (cravings.length === 0 && !needsMoreCures && !anyoneIll) {
      party.act({ type: 'downtime', days: days - day });
      return;
    }
    for (const { who, drug } of cravings) {
      if (party.view.character(who).presence !== 'present') continue;
      buy(party, who, drug, 1 - countOf(party.view.character(who), drug), 0);
      const downtimeWillOffer =
        party.view.rules.rulings.temptedInDowntime && temptationsOf(party.view, who).includes(drug);
      if (!downtimeWillOffer) party.act({ type: 'offer', who: [who], drug });
    }
    party.act({ type: 'downtime', days: 1 });
  }
  nurseTheSick(party, true);
}
