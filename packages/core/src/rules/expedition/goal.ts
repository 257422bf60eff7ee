import { TOWN } from '@tallystone/events';
import type { Game, View } from '../../kernel/game/game.ts';
import { countIn } from '../gear/pile.ts';
import { expeditionIn, spotHere } from './expedition.ts';
import { countInHaul } from './haul.ts';
import { isSafe } from './map.ts';

export function isGoalMet({ state }: View): boolean {
  const { site, ledger } = expeditionIn(state);
  return site.goal !== null && ledger.towardGoal >= site.goal.count;
}

/** Whether all that is left to do is to get home. */
export function isGoalInHand(view: View): boolean {
  const { site, ledger, place } = expeditionIn(view.state);
  if (site.goal === null) return false;
  const { item, count } = site.goal;
  return ledger.towardGoal + (item === null || place === TOWN ? 0 : countInHaul(view, item)) >= count;
}

/** Whether the monsters of this room stand between the party and its goal. */
export function guardsGoal({ state }: View): boolean {
  const expedition = expeditionIn(state);
  const { goal } = expedition.site;
  if (goal === null || !state.encounter?.inLair) return false;
  return goal.item === null
    ? goal.rooms.length === 1 && goal.rooms.includes(expedition.place)
    : countIn(spotHere(expedition).hoard, goal.item) > 0;
}

/** A room counts as reached once the party can stay in it. */
export function noteGoalRoom(game: Game): void {
  const expedition = expeditionIn(game.state);
  const { site, place } = expedition;
  if (site.goal?.rooms.includes(place) && isSafe(expedition, place) && !isGoalMet(game))
    game.emit({ type: 'goal-advanced', count: 1 });
}

export function noteGoalBroughtHome(game: Game): void {
  const item = expeditionIn(game.state).site.goal?.item;
  const count = item ? countInHaul(game, item) : 0;
  if (count > 0) game.emit({ type: 'goal-advanced', count });
}
