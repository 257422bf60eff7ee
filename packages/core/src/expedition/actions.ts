import { GM, TOWN, type Exit, type expeditionActions, type Seat, type TypesIn } from '@tallystone/events';
import { unlessPerson, unlessPresent } from '../characters/bars.ts';
import type { Game, View } from '../engine/game.ts';
import { instant, type ActionRules } from '../engine/stage.ts';
import { barred, forEach, refusal } from '../engine/targets.ts';
import { equip } from '../inventory/equip.ts';
import { mostThatFits } from '../inventory/fitting.ts';
import { unlessAwake } from '../sleep/actions.ts';
import { liftExhaustion } from '../sleep/fatigue.ts';
import { interrupt } from '../sleep/night.ts';
import { enter, search, secondsAlong } from './delving.ts';
import { beginErrand, endErrand, errandPasses, meetWanderers } from './errand.ts';
import { expeditionIn } from './expedition.ts';
import { carry, salvage, unlessBearable, unlessDeadHere } from './fallen.ts';
import { depart, endMarch, marchingSpeed, setOutForHome } from './journey.ts';
import { idOfPlace, knownExits } from './map.ts';
import { anyoneLeft } from './muster.ts';
import {
  afield,
  anywhere,
  atTheDungeon,
  inTown,
  onTheRoad,
  outdoors,
  underground,
  unlessFree,
  unlessMobile,
} from './refusals.ts';
import { lightLeft } from './supplies.ts';

const TO_THE_END = errandPasses(false);
const UNLESS_MET = errandPasses(true);

function exitTo(view: View, id: string): Exit | undefined {
  const expedition = expeditionIn(view.state);
  return knownExits(expedition, expedition.place).find(({ to }) => idOfPlace(expedition.site, to) === id);
}

function noWay(view: View) {
  const expedition = expeditionIn(view.state);
  return refusal(
    'no-way',
    GM,
    knownExits(expedition, expedition.place)
      .map(({ to }) => idOfPlace(expedition.site, to))
      .join(', '),
  );
}

function beginHalt(game: Game, seconds: number, watch: Seat | null): void {
  const roused =
    watch !== null && watch !== expeditionIn(game.state).watch && game.character(watch).night !== null;
  if (roused) interrupt(game, watch, 1, 0);
  beginErrand(game, 'halt', seconds, watch);
}

export const expeditionActionRules: ActionRules<TypesIn<typeof expeditionActions>> = {
  outfit: {
    refusal: (view, { who, item, count }) =>
      unlessFree(view, inTown) ??
      barred(view, who, unlessPresent) ??
      (mostThatFits(view, who, item, count, 0) < count ? refusal('no-room', who, item) : null),
    stages: ({ who, item, count }) => [
      instant((game) => {
        game.emit({
          type: 'paid',
          what: 'gear',
          item,
          who,
          count,
          copper: Math.round(game.rules.items.get(item).value * count),
        });
        equip(game, who, [{ item, count, stowed: false }]);
      }),
    ],
  },
  depart: {
    refusal: (view) => unlessFree(view, inTown) ?? unlessMobile(view),
    stages: () => [instant(depart)],
  },
  march: {
    refusal: (view) => unlessFree(view, onTheRoad) ?? unlessMobile(view),
    stages: ({ seconds }) => [
      instant((game) => {
        const toTheEnd = Math.ceil(expeditionIn(game.state).feetToGo / marchingSpeed(game));
        beginErrand(game, 'march', Math.min(seconds, toTheEnd));
      }),
      UNLESS_MET,
      instant((game) => {
        const { feetToGo, errandBegan } = expeditionIn(game.state);
        const feet = Math.min(feetToGo, Math.ceil((game.state.now - errandBegan) * marchingSpeed(game)));
        endErrand(game, 'march');
        game.emit({ type: 'marched', feet });
        meetWanderers(game);
        if (!game.state.encounter) endMarch(game);
      }),
    ],
  },
  go: {
    refusal: (view, { to }) =>
      unlessFree(view, atTheDungeon) ?? (exitTo(view, to) ? unlessMobile(view) : noWay(view)),
    stages: ({ to }) => [
      instant((game) => {
        const exit = exitTo(game, to);
        if (exit) beginErrand(game, 'go', secondsAlong(game, exit));
      }),
      TO_THE_END,
      instant((game) => {
        const exit = exitTo(game, to);
        endErrand(game, 'go');
        if (exit && anyoneLeft(game)) enter(game, exit.to);
        meetWanderers(game);
      }),
    ],
  },
  search: {
    refusal: (view) =>
      unlessFree(view, underground) ??
      (lightLeft(view) < view.rules.exploration.searchTakes ? refusal('too-dark') : null),
    stages: () => [
      instant((game) => beginErrand(game, 'search', game.rules.exploration.searchTakes)),
      TO_THE_END,
      instant((game) => {
        endErrand(game, 'search');
        search(game);
        meetWanderers(game);
      }),
    ],
  },
  halt: {
    refusal: (view, { watch }) =>
      unlessFree(view, afield) ?? (watch === null ? null : barred(view, watch, unlessPerson)),
    stages: ({ seconds, watch }) => [
      instant((game) => beginHalt(game, seconds, watch)),
      UNLESS_MET,
      instant((game) => {
        const rested =
          game.state.now - expeditionIn(game.state).errandBegan >= game.rules.sleep.liftsExhaustion;
        endErrand(game, 'halt');
        if (rested) forEach(game, 'party', unlessAwake, liftExhaustion);
        meetWanderers(game);
      }),
    ],
  },
  decide: {
    refusal: (view, { aim }) => unlessFree(view, aim === 'home' ? anywhere : afield),
    stages: ({ aim, reason }) => [instant((game) => game.emit({ type: 'aim-decided', aim, reason }))],
  },
  salvage: {
    refusal: (view, { who }) => unlessFree(view, anywhere) ?? unlessDeadHere(view, who),
    stages: ({ who }) => [instant((game) => salvage(game, who))],
  },
  carry: {
    refusal: (view, { bearer, who }) => unlessFree(view, afield) ?? unlessBearable(view, bearer, who),
    stages: ({ bearer, who }) => [instant((game) => carry(game, bearer, who))],
  },
  return: {
    refusal(view) {
      const wiped = view.state.expedition?.place !== TOWN && !anyoneLeft(view);
      return wiped ? unlessFree(view, afield) : (unlessFree(view, outdoors) ?? unlessMobile(view));
    },
    stages: () => [instant(setOutForHome)],
  },
};
