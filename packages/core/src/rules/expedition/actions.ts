import { GM, TOWN, type Exit, type expeditionActions, type Seat, type TypesIn } from '@tallystone/events';
import type { Game, View } from '../../kernel/game/game.ts';
import { instant, type ActionRules } from '../../kernel/game/stage.ts';
import { forEach, refusal, refusalFor } from '../../kernel/game/targets.ts';
import { requirePerson, requirePresent } from '../characters/preconditions.ts';
import { anyoneLeft } from '../encounter/muster.ts';
import { equip } from '../gear/equip.ts';
import { hasPlaceFor } from '../inventory/fitting.ts';
import { requireAwake } from '../sleep/actions.ts';
import { liftExhaustion } from '../sleep/fatigue.ts';
import { interrupt } from '../sleep/night.ts';
import { activityPasses, beginActivity, endActivity, meetWanderers } from './activity.ts';
import { enter, search, secondsAlong } from './delving.ts';
import { expeditionIn } from './expedition.ts';
import { carry, requireBearable, requireDeadHere, salvage } from './fallen.ts';
import { depart, setOutForHome } from './journey.ts';
import { exitsFrom, idOfPlace, isKnown, knownExits } from './map.ts';
import { marchStages, whyNotMarching } from './marching.ts';
import {
  afield,
  anywhere,
  atTheDungeon,
  inTown,
  outdoors,
  requireFree,
  requireMobile,
  requireNoFoes,
  underground,
} from './preconditions.ts';
import { lightLeft } from './supplies.ts';

const TO_THE_END = activityPasses(false);
const UNLESS_MET = activityPasses(true);

function exitTo(view: View, id: string): Exit | undefined {
  const expedition = expeditionIn(view.state);
  const { site, place } = expedition;
  for (const exit of exitsFrom(site, place))
    if (idOfPlace(site, exit.to) === id && isKnown(expedition, place, exit)) return exit;
  return undefined;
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
  beginActivity(game, 'halt', seconds, watch);
}

export const expeditionActionRules: ActionRules<TypesIn<typeof expeditionActions>> = {
  outfit: {
    refusal: (view, { who, item, count }) =>
      requireFree(view, inTown) ??
      refusalFor(view, who, requirePresent) ??
      (hasPlaceFor(view, who, item, count) ? null : refusal('no-room', who, item)),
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
    refusal: (view) => requireFree(view, inTown) ?? requireMobile(view),
    stages: () => [instant(depart)],
  },
  march: { refusal: whyNotMarching, stages: ({ seconds }) => marchStages(seconds, null) },
  go: {
    refusal: (view, { to }) =>
      requireFree(view, atTheDungeon) ?? (exitTo(view, to) ? requireMobile(view) : noWay(view)),
    stages: ({ to }) => [
      instant((game) => {
        const exit = exitTo(game, to);
        if (exit) beginActivity(game, 'go', secondsAlong(game, exit));
      }),
      TO_THE_END,
      instant((game) => {
        const exit = exitTo(game, to);
        endActivity(game, 'go');
        if (exit && anyoneLeft(game)) enter(game, exit.to);
        meetWanderers(game);
      }),
    ],
  },
  search: {
    refusal: (view) =>
      requireFree(view, underground) ??
      (lightLeft(view) < view.rules.exploration.searchTakes ? refusal('too-dark') : null),
    stages: () => [
      instant((game) => beginActivity(game, 'search', game.rules.exploration.searchTakes)),
      TO_THE_END,
      instant((game) => {
        endActivity(game, 'search');
        search(game);
        meetWanderers(game);
      }),
    ],
  },
  halt: {
    refusal: (view, { watch }) =>
      requireFree(view, afield) ?? (watch === null ? null : refusalFor(view, watch, requirePerson)),
    stages: ({ seconds, watch }) => [
      instant((game) => beginHalt(game, seconds, watch)),
      UNLESS_MET,
      instant((game) => {
        const rested =
          game.state.now - expeditionIn(game.state).activityBegan >= game.rules.sleep.liftsExhaustion;
        endActivity(game, 'halt');
        if (rested) forEach(game, 'party', requireAwake, liftExhaustion);
        meetWanderers(game);
      }),
    ],
  },
  decide: {
    refusal: (view, { aim }) => requireFree(view, aim === 'home' ? anywhere : afield),
    stages: ({ aim, reason, cause }) => [
      instant((game) => game.emit({ type: 'aim-decided', aim, reason, cause })),
    ],
  },
  salvage: {
    refusal: (view, { who }) => requireNoFoes(view) ?? requireDeadHere(view, who),
    stages: ({ who }) => [instant((game) => salvage(game, who))],
  },
  carry: {
    refusal: (view, { bearer, who }) => requireNoFoes(view) ?? requireBearable(view, bearer, who),
    stages: ({ bearer, who }) => [instant((game) => carry(game, bearer, who))],
  },
  return: {
    refusal(view) {
      const wiped = view.state.expedition?.place !== TOWN && !anyoneLeft(view);
      return wiped ? requireFree(view, afield) : (requireFree(view, outdoors) ?? requireMobile(view));
    },
    stages: () => [instant(setOutForHome)],
  },
};
