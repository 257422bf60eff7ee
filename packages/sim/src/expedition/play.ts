import { anyoneLeft, isGoalMet, partyLoad } from '@tallystone/core';
import { TOWN } from '@tallystone/events';
import type { ExpeditionPlan } from './plan/plan.ts';
import { Party, type Actor } from './tactics/party.ts';
import { isWorthATrip } from './tactics/routes.ts';
import { makeTrip } from './tactics/trip.ts';
import { buySupplies, kitsOf, passDowntime, replaceKits, sleepItOff, stayAtHome } from './town.ts';
import { fetchValuables, storeValuables } from './valuables.ts';

export function playExpedition(player: Actor, plan: ExpeditionPlan, run: number): void {
  if (plan.trips === 0) return;
  const party = new Party(player, plan, kitsOf(player.game));
  const deposits = party.expedition.place === TOWN ? storeValuables(party) : [];
  makeTrips(party, plan, run);
  if (party.expedition.place === TOWN) fetchValuables(party, deposits);
}

/** Makes the expedition's trips, while anyone is left. The map, injuries and addictions carry over. */
function makeTrips({ player, kits }: Party, plan: ExpeditionPlan, run: number): void {
  const { game } = player;
  const firstMorning = game.state.now;
  let fullStrength = 0;
  for (let trip = 1; trip <= plan.trips && anyoneLeft(game); trip++) {
    const party = new Party(player, plan, kits);
    if (trip === 1) fullStrength = Math.min(party.people().length, plan.partySize ?? Infinity);
    else if (isGoalMet(game)) return;
    else if (100 * party.people().length < plan.tactics.setsOutWith * fullStrength)
      return stayInTown(party, 'too few are left');

    const staying =
      plan.partySize === null ? [] : stayAtHome(party, plan.partySize, plan.roster.at(run, trip));
    if (staying.length > 0) party.act({ type: 'leave', who: staying });
    const went = setOut(party, plan, trip);
    if (party.expedition.place !== TOWN) return;
    if (staying.length > 0) party.act({ type: 'join', who: staying, newcomer: null });
    if (!anyoneLeft(game) || (!went && trip === plan.trips)) return;

    // The last trip has its downtime too, or what a drug costs would never arrive.
    sleepItOff(party, firstMorning);
    passDowntime(party, plan.downtimeDays);
  }
}

/** Gives false if the party stays in town. */
function setOut(party: Party, plan: ExpeditionPlan, trip: number): boolean {
  if (party.expedition.place === TOWN) {
    replaceKits(party);
    party.paceAtStart = partyLoad(party.view).pace;
    if (trip > 1 && !isWorthATrip(party)) {
      stayInTown(party, 'the party knows of nothing that is worth the risk');
      return false;
    }
    buySupplies(party);
  }
  makeTrip(party, plan.longestTripDays);
  return true;
}

function stayInTown(party: Party, reason: string): void {
  party.act({ type: 'decide', aim: 'home', reason, cause: null });
}
