import {
  Ability,
  Aim,
  HOUR,
  Mood,
  OUTSIDE,
  ROAD,
  Surprised,
  TOWN,
  TURN,
  type PlaceId,
  type Seat,
} from '@tallystone/events';
import type { View } from '../../kernel/game/game.ts';
import { perPartyStats, perState } from '../../kernel/game/memo.ts';
import { dayOf } from '../../kernel/state/calendar.ts';
import {
  choiceField,
  flagField,
  numberField,
  textField,
  unorderedField,
  type Fields,
  type TextKind,
} from '../../kernel/status/field.ts';
import { isAttack, isCure, type Known } from '../casting/repertoire.ts';
import { castable, dailySpells } from '../casting/slots.ts';
import { damageTo } from '../characters/abilities.ts';
import { isDown } from '../characters/health.ts';
import { headcount, lineupOf } from '../encounter/band.ts';
import { canAllGetAway, outpaces } from '../encounter/escape.ts';
import { countStanding, partyHealth, peopleOf, weakestHealth } from '../encounter/muster.ts';
import { oddsAgainst } from '../encounter/odds.ts';
import { worthOf } from '../gear/treasure.ts';
import { barsTheWay } from './aftermath.ts';
import { expeditionIn, spotHere, type Expedition } from './expedition.ts';
import { guardsGoal, isGoalInHand } from './goal.ts';
import { daysToMarch, FEET_IN_MILE } from './journey.ts';
import { travelPace } from './litters.ts';
import { idOfPlace, knownExits, levelAt } from './map.ts';
import { deathsOf, gold, number } from './results.ts';
import { lightLeft, lightToGetOut, storesOf } from './supplies.ts';

const WHERE = ['town', 'road', 'outside', 'dungeon'];
const whereIs = (place: PlaceId) => WHERE[Math.min(place, 0) - TOWN] ?? '';

const ROOMS: TextKind = { noun: 'room', ids: ({ rooms }) => rooms?.()?.concat(WHERE.slice(0, -1)) ?? null };
const MONSTERS: TextKind = { noun: 'monster', ids: ({ rules }) => [...rules.monsters.ids, 'none'] };

function daysToTown({ site, place, feetToGo, outbound }: Expedition, view: View): number {
  const whole = site.journey.miles * FEET_IN_MILE;
  return daysToMarch(view, place === ROAD ? (outbound ? whole - feetToGo : feetToGo) : whole);
}

const daysOfFood = (view: View) => Math.floor(storesOf(view).rations / Math.max(1, peopleOf(view).length));

/** The greatest percentage of an ability score that anyone has lost to damage. */
const worstAbilityLoss = perPartyStats((view): number => {
  let worst = 0;
  for (const who of peopleOf(view)) {
    const { abilities } = view.character(who).sheet;
    for (const ability of Ability.words) {
      const damage = damageTo(view, who, ability);
      if (damage > 0) worst = Math.max(worst, Math.floor((100 * damage) / abilities[ability]));
    }
  }
  return Math.min(100, worst);
});

const healersOf = perPartyStats((view) =>
  peopleOf(view).filter((who) => dailySpells(view, who, isCure).length > 0),
);

const tellsInAFight = (known: Known) => isCure(known) || isAttack(known);

/** Whether the party has casters, and none of them has a cure or an attack left. */
function isOutOfSpells(view: View): boolean {
  const people = peopleOf(view);
  if (people.every((who) => view.character(who).slotsSpent.length === 0)) return false;
  const hasOneLeft = (who: Seat) =>
    castable(view, who, (known) => known.perDay === null && tellsInAFight(known)).length > 0;
  return !people.some(hasOneLeft) && people.some((who) => dailySpells(view, who, tellsInAFight).length > 0);
}

/** Several orders in a row ask for the odds. */
const odds = perState((view) => (view.state.encounter ? oddsAgainst(view, view.state.encounter.band) : 0));

/** How the party stands. Tactics decide on these, so they hold only what the party knows. */
export const SITUATION: Fields = {
  where: choiceField(WHERE, ({ state }) => whereIs(expeditionIn(state).place)),
  room: textField(ROOMS, ({ state }) => {
    const { site, place } = expeditionIn(state);
    return place < OUTSIDE ? whereIs(place) : idOfPlace(site, place);
  }),
  level: number(({ site, place }) => levelAt(site, place)),
  aim: unorderedField(Aim.words, ({ state }) => expeditionIn(state).aim),
  health: numberField((view) => partyHealth(view)),
  weakest: numberField((view) => weakestHealth(view)),
  worstAbilityLoss: numberField(worstAbilityLoss),
  healers: numberField((view) => healersOf(view).filter((who) => !isDown(view, who)).length),
  outOfSpells: flagField(isOutOfSpells),
  hasGoal: flagField(({ state }) => expeditionIn(state).site.goal !== null),
  goalInHand: flagField(isGoalInHand),
  standing: numberField((view) => countStanding(view)),
  down: numberField((view) => peopleOf(view).length - countStanding(view)),
  deathsThisTrip: number(
    ({ trip }, view) => deathsOf(view, false).filter((death) => death.trip === trip).length,
  ),
  daysOut: number((expedition, view) =>
    expedition.place === TOWN ? 0 : dayOf(view.state.now) - dayOf(expedition.tripBegan),
  ),
  hoursAwake: number(({ wokeAt }, { state }) => Math.floor((state.now - wokeAt) / HOUR)),
  turnsSinceRest: number(({ place, restedAt }, { state }) =>
    place < 0 ? 0 : Math.floor((state.now - restedAt) / TURN),
  ),
  pace: numberField((view) => travelPace(view)),
  light: numberField((view) => Math.floor(lightLeft(view) / TURN)),
  spareLight: numberField((view) => Math.floor((lightLeft(view) - lightToGetOut(view)) / TURN)),
  food: numberField(daysOfFood),
  spareFood: number((expedition, view) => daysOfFood(view) - daysToTown(expedition, view)),
  goldHere: gold((_, { state, rules }) => worthOf(state.ground, rules)),
  deadEnd: flagField(({ state }) => {
    const expedition = expeditionIn(state);
    return expedition.place >= 0 && knownExits(expedition, expedition.place).length === 1;
  }),
  searches: number((expedition) => spotHere(expedition).searches),
  foes: {
    facing: flagField(({ state }) => state.encounter !== null),
    count: numberField(({ state }) => headcount(state.encounter?.band ?? [])),
    kind: textField(MONSTERS, (view) => (view.state.encounter ? lineupOf(view).leader.id : 'none')),
    undead: flagField(
      (view) => view.state.encounter !== null && lineupOf(view).foes.some(({ monster }) => monster.undead),
    ),
    mood: choiceField(Mood.words, ({ state }) => state.encounter?.mood ?? 'friendly'),
    surprised: unorderedField(Surprised.words, ({ state }) => state.encounter?.surprised ?? 'nobody'),
    odds: numberField(odds),
    outpaced: flagField((view) => view.state.encounter !== null && outpaces(view)),
    escapable: flagField((view) => view.state.encounter !== null && canAllGetAway(view)),
    inTheWay: flagField((view) => barsTheWay(view) || guardsGoal(view)),
    inLair: flagField(({ state }) => state.encounter?.inLair ?? false),
    gold: gold((expedition, { state, rules }) =>
      state.encounter?.inLair ? worthOf(spotHere(expedition).hoard, rules) : 0,
    ),
  },
};
