import type { Seat } from '@tallystone/events';
import type { View } from '../../kernel/game/game.ts';
import { perParty } from '../../kernel/game/memo.ts';
import { fallenOf, peopleOf } from '../encounter/muster.ts';
import { isCarried } from '../encounter/running.ts';
import { partyLoad } from '../load/rating.ts';

/** The helpless people whom no one bearer has taken up, if there are enough others to bear them all between them. */
export function onLitters(view: View): Seat[] {
  const helpless: Seat[] = [];
  let free = 0;
  const people = peopleOf(view);
  const down = fallenOf(view);
  for (const who of people) {
    if (!down.includes(who)) free += Number(view.character(who).gear.riders.length === 0);
    else if (!isCarried(view, who)) helpless.push(who);
  }
  return free >= helpless.length * view.rules.travel.litter.bearers ? helpless : [];
}

/** The pace of the slowest member, or of a litter. */
export const travelPace = perParty((view): number => {
  const { pace } = partyLoad(view);
  return onLitters(view).length > 0 ? Math.min(pace, view.rules.travel.litter.pace) : pace;
});
