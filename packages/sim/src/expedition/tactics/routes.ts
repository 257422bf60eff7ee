import {
  type Expedition,
  fallenOf,
  isSafe,
  knownExits,
  levelAt,
  oddsAgainst,
  partyHealth,
  spotAt,
  worthOf,
} from '@tallystone/core';
import { type Band, OUTSIDE, type PlaceId, TOWN } from '@tallystone/events';
import { worthTaking } from './loot.ts';
import type { Party } from './party.ts';

/** The way to the nearest place worth going, with the first step last. It finishes a level before going deeper. */
export function routeOnward(party: Party): PlaceId[] {
  const { expedition } = party;
  const level = Math.max(1, levelAt(expedition.site, expedition.place));
  const { view, tactics } = party;
  const fit = partyHealth(view) >= tactics.descendsFrom;
  const deepestLevel = fit ? tactics.deepestLevel : Math.min(level, tactics.deepestLevel);
  return (
    routeWithin(party, expedition, level, Math.min(level, deepestLevel)) ??
    routeWithin(party, expedition, 0, deepestLevel) ??
    []
  );
}

/** Whether a party that is still in town knows of anywhere worth going. */
export function isWorthATrip(party: Party): boolean {
  const onArrival = { ...party.expedition, place: OUTSIDE, trip: party.expedition.trip + 1 };
  return routeWithin(party, onArrival, 1, party.tactics.deepestLevel) !== null;
}

/** Once its pursuers have gone, a party that is in no hurry steps back for the treasure that it ran from. */
export function goBackForThings(party: Party, place: PlaceId): void {
  const { view, expedition, tactics } = party;
  party.visited.delete(place);
  const isFit = fallenOf(view).length === 0 && party.hurry === null;
  const worth =
    isFit && isSafe(expedition, place) ? worthTaking(party, spotAt(expedition, place)?.pile ?? []) : 0;
  if (worth >= Math.max(1, tactics.worthFetching)) party.route = [place];
}

/** Whether the party knows of a lair, or of a room that it has not seen. */
export function knowsOfMore({ expedition }: Party): boolean {
  return expedition.site.rooms.some(
    (_, place) =>
      spotAt(expedition, place) !== null &&
      (!isSafe(expedition, place) ||
        knownExits(expedition, place).some(({ to }) => spotAt(expedition, to) === null)),
  );
}

/** The monsters in whose lair the party has seen its goal, if it has. */
export function guardsOfGoal({ expedition }: Party): Band | null {
  const lair = expedition.site.rooms.findIndex(
    (_, place) => spotAt(expedition, place)?.foes && holdsGoal(expedition, place),
  );
  return lair < 0 ? null : (spotAt(expedition, lair)?.foes ?? null);
}

function holdsGoal(expedition: Expedition, place: PlaceId): boolean {
  const { goal } = expedition.site;
  const hoard = spotAt(expedition, place)?.hoard ?? [];
  return goal !== null && (goal.rooms.includes(place) || hoard.some(({ item }) => item === goal.item));
}

/** The shortest way out that the party knows, unless that runs through a lair. */
export function routeOut({ expedition }: Party): PlaceId[] {
  const route: PlaceId[] = [];
  for (let place = expedition.place; place >= 0; route.push(place))
    place = spotAt(expedition, place)?.wayOut ?? OUTSIDE;
  const shortest = route.toReversed();
  if (shortest.every((place) => isSafe(expedition, place))) return shortest;
  return (
    search(
      expedition,
      () => true,
      (place) => place === OUTSIDE,
    ) ?? shortest
  );
}

function routeWithin(
  party: Party,
  expedition: Expedition,
  shallowest: number,
  deepest: number,
): PlaceId[] | null {
  const within = (place: PlaceId) => {
    const level = levelAt(expedition.site, place);
    return level >= shallowest && level <= deepest;
  };
  return search(expedition, within, (place) => isWorthGoing(party, expedition, place));
}

type PlaceTest = (place: PlaceId) => boolean;

interface Step {
  readonly place: PlaceId;
  readonly from: Step | null;
}

/** Searches outward over the ground that the party knows to be safe. */
function search(expedition: Expedition, mayEnter: PlaceTest, isGoal: PlaceTest): PlaceId[] | null {
  const steps: Step[] = [{ place: expedition.place, from: null }];
  const reached = expedition.spots.map(() => false);
  reached[expedition.place - TOWN] = true;
  for (const from of steps) {
    for (const { to: place } of knownExits(expedition, from.place)) {
      if (reached[place - TOWN] || !mayEnter(place)) continue;
      if (isGoal(place)) return wayBack({ place, from });
      if (!isSafe(expedition, place)) continue;
      reached[place - TOWN] = true;
      steps.push({ place, from });
    }
  }
  return null;
}

/** An unseen room; a lair from an earlier trip that the party could now take or pass; or loot that it has room for. */
function isWorthGoing(party: Party, expedition: Expedition, place: PlaceId): boolean {
  const { tactics, view } = party;
  if (place === OUTSIDE) return false;
  const spot = spotAt(expedition, place);
  if (spot === null) return true;
  if (spot.foes !== null && !isSafe(expedition, place)) {
    if (spot.foesMetOn >= expedition.trip) return false;
    const leadsOn = knownExits(expedition, place).length > 1;
    const couldWin = oddsAgainst(view, spot.foes) >= tactics.attackOdds;
    return (
      (leadsOn && (spot.truce || couldWin)) ||
      (couldWin &&
        (holdsGoal(expedition, place) ||
          worthOf([...spot.hoard, ...spot.pile], view.rules) >= tactics.worthFetching))
    );
  }
  return (
    spot.pile.length > 0 &&
    !party.visited.has(place) &&
    worthTaking(party, spot.pile) >= Math.max(1, tactics.worthFetching)
  );
}

function wayBack(goal: Step): PlaceId[] {
  const route: PlaceId[] = [];
  for (let step = goal; step.from !== null; step = step.from) route.push(step.place);
  return route;
}
