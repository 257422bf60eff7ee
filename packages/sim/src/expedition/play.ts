import { anyoneLeft } from '@tallystone/core';
import { TOWN } from '@tallystone/events';
import type { Player } from '../play/player.ts';
import type { ExpeditionPlan } from './expedition.ts';
import { Party } from './tactics/party.ts';
import { makeTrip } from './tactics/trip.ts';
import { kitsOf, outfit, passDowntime, stayAtHome } from './town.ts';

/** Makes the expedition's trips, with the same map, scars and habits, for as long as anyone is left to go. */
export function playExpedition(player: Player, plan: ExpeditionPlan, run: number): void {
  const kits = kitsOf(player.game);
  for (let trip = 1; trip <= plan.trips && anyoneLeft(player.game); trip++) {
    const party = new Party(player, plan, kits);
    if (trip > 1) passDowntime(party, plan.downtimeDays);
    if (!anyoneLeft(player.game)) return;

    const staying =
      plan.partySize === null ? [] : stayAtHome(party, plan.partySize, plan.roster.at(run, trip));
    if (staying.length > 0) party.act({ type: 'leave', who: staying });
    if (party.expedition.place === TOWN) outfit(party);
    makeTrip(party, plan.longestTripDays);
    if (party.expedition.place !== TOWN) return;
    if (staying.length > 0) party.act({ type: 'join', who: staying, newcomer: null });
  }
}
