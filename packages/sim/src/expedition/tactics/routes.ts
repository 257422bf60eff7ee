import { isSafe, knownExits, levelAt, oddsAgainst, spotAt } from '@tallystone/core';
import type { PlaceId } from '@tallystone/events';
import { worthTaking } from './loot.ts';
import type { Party } from './party.ts';

/** The way to the nearest place worth going, with the first step last. It finishes a level before going deeper. */
export function routeOnward(party: Party): PlaceId[] {
  const { site, place } = party.expedition;
  const level = Math.max(1, levelAt(site, place));
  const { deepestLevel } = party.tactics;
  return (
    routeWithin(party, level, Math.min(level, deepestLevel)) ?? routeWithin(party, 0, deepestLevel) ?? []
  );
}

/** Searches outward over the ground that the party knows to be safe, keeping between these levels. */
function routeWithin(party: Party, shallowest: number, deepest: number): PlaceId[] | null {
  const { expedition } = party;
  const cameFrom = new Map([[expedition.place, expedition.place]]);
  for (const from of cameFrom.keys()) {
    for (const { to } of knownExits(expedition, from)) {
      const level = levelAt(expedition.site, to);
      if (to < 0 || cameFrom.has(to) || level < shallowest || level > deepest) continue;
      if (isWorthGoing(party, to)) return wayBack(cameFrom.set(to, from), to);
      if (isSafe(expedition, to)) cameFrom.set(to, from);
    }
  }
  return null;
}

/** An unseen room; a lair from an earlier trip that the party could now take or pass; or loot that it has room for. */
function isWorthGoing(party: Party, place: PlaceId): boolean {
  const { expedition, tactics, view } = party;
  const spot = spotAt(expedition, place);
  if (spot === null) return true;
  if (spot.foes !== null && !isSafe(expedition, place)) {
    return (
      spot.foesMetOn < expedition.trip && (spot.truce || oddsAgainst(view, spot.foes) >= tactics.attackOdds)
    );
  }
  return (
    spot.pile.length > 0 &&
    !party.visited.has(place) &&
    worthTaking(party, spot.pile) >= Math.max(1, tactics.worthFetching)
  );
}

function wayBack(cameFrom: ReadonlyMap<PlaceId, PlaceId>, goal: PlaceId): PlaceId[] {
  const route: PlaceId[] = [];
  for (let place = goal, before; (before = cameFrom.get(place) ?? place) !== place; place = before)
    route.push(place);
  return route;
}
