import { HOUR, type Refusal } from '@tallystone/events';
import type { Game, View } from '../../kernel/game/game.ts';
import { takeWithin } from '../../kernel/game/plan.ts';
import { instant, lasting, type Stage } from '../../kernel/game/stage.ts';
import { forEach } from '../../kernel/game/targets.ts';
import { requirePerson } from '../characters/preconditions.ts';
import { marchFor } from '../conditions/marching.ts';
import { peopleOf } from '../encounter/muster.ts';
import { mountOf } from '../load/rating.ts';
import { activityPasses, beginActivity, endActivity, meetWanderers } from './activity.ts';
import { expeditionIn } from './expedition.ts';
import { endMarch, marchingSpeed } from './journey.ts';
import { hasEatenToday, takeMeal } from './meals.ts';
import { isAfield, onTheRoad, requireFree, requireMobile, requireNoFoes } from './preconditions.ts';
import { needsNoFood } from './supplies.ts';

export function whyNotMarching(view: View): Refusal | null {
  return (isAfield(view) ? requireFree(view, onTheRoad) : requireNoFoes(view)) ?? requireMobile(view);
}

/** Along an expedition's road if the party is on one, and otherwise across country, where nothing is met. */
export function marchStages(seconds: number, terrain: string | null): Stage[] {
  return [
    instant((game) =>
      isAfield(game) ? marchAlongTheRoad(game, seconds) : marchAcrossCountry(game, seconds, terrain),
    ),
  ];
}

/** It tires those who are on foot. */
function countMarch(game: Game, seconds: number): void {
  for (const who of peopleOf(game)) if (mountOf(game, who) === null) marchFor(game, who, seconds);
}

function marchAcrossCountry(game: Game, seconds: number, terrain: string | null): void {
  const feet = Math.round(seconds * marchingSpeed(game, terrain));
  for (let left = seconds; left > 0; left -= HOUR) {
    const stretch = Math.min(HOUR, left);
    takeWithin(game, [lasting(stretch), instant(() => countMarch(game, stretch))]);
  }
  game.emit({ type: 'travelled', feet, seconds });
  forEach(
    game,
    'party',
    requirePerson,
    (_, who) => hasEatenToday(game, who) || needsNoFood(game, who) || takeMeal(game, who),
  );
}

/** What is left of the day's march is one stretch. Each hour beyond it is another, so that its toll falls in time. */
function marchAlongTheRoad(game: Game, seconds: number): void {
  const until = game.state.now + seconds;
  do {
    const marched = Math.max(...peopleOf(game).map((who) => game.character(who).marched));
    const stretch = Math.max(game.rules.travel.marchingDay - marched, HOUR - (marched % HOUR));
    takeWithin(game, stretchOfRoad(Math.min(stretch, until - game.state.now)));
  } while (game.state.now < until && isAfield(game) && !whyNotMarching(game));
}

function stretchOfRoad(seconds: number): Stage[] {
  return [
    instant((game) => {
      const toTheEnd = Math.ceil(expeditionIn(game.state).feetToGo / marchingSpeed(game));
      beginActivity(game, 'march', Math.min(seconds, toTheEnd));
    }),
    activityPasses(true),
    instant((game) => {
      const { feetToGo, activityBegan } = expeditionIn(game.state);
      const feet = Math.min(feetToGo, Math.ceil((game.state.now - activityBegan) * marchingSpeed(game)));
      endActivity(game, 'march');
      game.emit({ type: 'marched', feet });
      countMarch(game, game.state.now - activityBegan);
      meetWanderers(game);
      if (!game.state.encounter) endMarch(game);
    }),
  ];
}
