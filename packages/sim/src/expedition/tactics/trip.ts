import {
  anyoneLeft,
  bandText,
  commandOf,
  currentHp,
  fallenOf,
  fatigueOf,
  idOfPlace,
  isDying,
  levelAt,
  lightToGetOut,
  marchingSpeed,
  nonlethalDamage,
  oddsAgainst,
  partyLoad,
  peopleOf,
  type Plan,
  planOf,
  requireMobile,
  spotHere,
} from '@tallystone/core';
import { DAY, HOUR, OUTSIDE, perKey, ROAD, ROUND, TOWN, type PlaceId, type Site } from '@tallystone/events';
import { passNight, planNight } from './camp.ts';
import { seeToTheFallen } from './fallen.ts';
import { hideHaul, sortOutLoads, takeWhatItCameFor } from './loot.ts';
import { answerFoes, decide, followOrders, retire } from './orders.ts';
import { LAST_PUSH, type Party } from './party.ts';
import { guardsOfGoal, knowsOfMore, routeOnward, routeOut } from './routes.ts';
import { castLight, whenSpellsAreBack } from './spells.ts';

/** A party that is not home after so many times its longest trip is given up for lost, and the run ends. */
const GIVEN_UP_AFTER = 3;
/** Orders that take no time cannot hold up the clock for more decisions than this. */
const MOST_AT_ONE_INSTANT = 200;
/** The most nonlethal damage that an hour of forced march does in the SRD. */
const WORST_FORCED_HOUR = 6;

/** Plays one trip, from leaving town, or from where the party is, until the party is back, dead or given up for lost. */
export function makeTrip(party: Party, longestDays: number): void {
  const { view } = party;
  if (party.expedition.place === TOWN) party.act({ type: 'depart' });
  const { aim, place, outbound } = party.expedition;
  party.homeward = aim === 'home' || (place === ROAD && !outbound);
  answerFoes(party);
  party.paceAtStart = partyLoad(view).pace;
  const turnBackAt = view.state.now + longestDays * DAY;
  const givenUpAt = view.state.now + GIVEN_UP_AFTER * longestDays * DAY;

  let atThisInstant = 0;
  while (party.expedition.place !== TOWN && view.state.now < givenUpAt) {
    const before = view.state.now;
    if (atThisInstant > MOST_AT_ONE_INSTANT) party.act({ type: 'halt', seconds: HOUR, watch: null });
    else if (!anyoneLeft(view)) party.act({ type: 'return' });
    else if (before >= turnBackAt && !party.homeward) decide(party, 'home', 'its time is up', 'time');
    else takeNextStep(party);
    answerFoes(party);
    atThisInstant = view.state.now === before ? atThisInstant + 1 : 0;
  }
}

function takeNextStep(party: Party): void {
  // Nobody moves on while a companion bleeds. The rules see to potions and first aid, round by round.
  if (fallenOf(party.view).some((who) => isDying(party.view, who)))
    return void party.act({ type: 'wait', seconds: ROUND });
  seeToTheFallen(party);
  takeWhatItCameFor(party);
  sortOutLoads(party);
  if (followOrders(party)) return;
  castLight(party);
  if (!party.homeward && party.fightsThisTrip >= party.tactics.mostFights)
    return decide(party, 'home', 'it has had enough of fighting', 'order');

  const { aim, place } = party.expedition;
  if (requireMobile(party.view)) {
    if (aim === 'camp') camp(party);
    else decide(party, 'camp', 'not everyone can travel');
  } else if (aim === 'camp') {
    if (!isFitForCamp(party)) stepOut(party);
    else if (!party.isRetiring || !restsTillBedtime(party)) camp(party);
  } else if (place === ROAD) followRoad(party);
  else if (aim === 'explore') explore(party);
  else if (place !== OUTSIDE) stepOut(party);
  else if (aim === 'home') party.act({ type: 'return' });
  else {
    hideHaul(party);
    decide(party, 'explore', '');
  }
}

/** By place, from outside. Most actions are a step to one, so each is planned only once. */
const stepsIn = perKey<Site, (Plan | undefined)[]>(() => []);

function goTo(party: Party, place: PlaceId): void {
  const { site } = party.expedition;
  party.pickedOver = null;
  party.player.take(
    (stepsIn(site)[place - OUTSIDE] ??= planOf(commandOf({ type: 'go', to: idOfPlace(site, place) }))),
  );
}

function stepOut(party: Party): void {
  if (party.route.length === 0) party.route = routeOut(party);
  goTo(party, party.route.pop() ?? OUTSIDE);
}

function explore(party: Party): void {
  if (party.route.length === 0) party.route = routeOnward(party);
  const next = party.route.pop();
  if (next !== undefined) return goTo(party, next);
  const guards = guardsOfGoal(party);
  if (guards) {
    const odds = oddsAgainst(party.view, guards);
    decide(
      party,
      'home',
      `it dares not face what guards its goal, ${bandText(guards)}, at odds of ${odds}`,
      'danger',
    );
  } else if (knowsOfMore(party)) decide(party, 'home', 'there is nowhere left that it cares to go', 'danger');
  else decide(party, 'home', 'it has seen all that it can find', 'finished');
}

function isFitForCamp({ view, expedition, tactics, homeward, isRetiring }: Party): boolean {
  if (expedition.place < 0) return true;
  if (isRetiring || (homeward && lightToGetOut(view) <= LAST_PUSH)) return false;
  return (
    spotHere(expedition).foes === null && levelAt(expedition.site, expedition.place) <= tactics.deepestCamp
  );
}

function camp(party: Party): void {
  passNight(party, answerFoes);
  party.marchedToday = 0;
  party.pickedOver = null;
  if (anyoneLeft(party.view)) decide(party, party.homeward ? 'home' : 'explore', '');
}

function followRoad(party: Party): void {
  const { view, expedition } = party;
  const marchLeft = view.rules.travel.marchingDay - party.marchedToday;
  if (party.homeward && expedition.outbound) party.act({ type: 'return' });
  else if (marchLeft > 0) party.act({ type: 'march', seconds: marchLeft });
  else if (party.isNearlyHome() && canPushOn(party)) party.act({ type: 'march', seconds: HOUR });
  else retire(party, "the day's march is done");
}

/** Whether another hour of forced march is sure to leave everyone standing, and worth it. Only a whole hour does harm. */
function canPushOn({ view, expedition, marchedToday }: Party): boolean {
  if (expedition.feetToGo / marchingSpeed(view) < HOUR - (marchedToday % HOUR)) return true;
  const people = peopleOf(view);
  const down = fallenOf(view);
  if (down.length === 0 && people.some((who) => fatigueOf(view, who) !== 'none')) return false;
  return people.every(
    (who) => down.includes(who) || currentHp(view, who) - nonlethalDamage(view, who) > WORST_FORCED_HOUR,
  );
}

/** The evening and the night make up the day, so that each starts at the same hour, or when spells are back. */
function restsTillBedtime(party: Party): boolean {
  const night = planNight(party).reduce((sum, { seconds }) => sum + seconds, 0);
  const dayLeft =
    Math.max(party.expedition.wokeAt + DAY, whenSpellsAreBack(party)) - night - party.view.state.now;
  if (dayLeft > 0) party.act({ type: 'halt', seconds: dayLeft, watch: null });
  return dayLeft > 0;
}
