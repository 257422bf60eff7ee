import type { Seat } from '@tallystone/events';
import { isDown } from '../encounter/fighter.ts';
import { isCarried } from '../encounter/running.ts';
import type { View } from '../engine/game.ts';
import { partyLoad } from '../load/rating.ts';

/** The helpless people whom no one bearer has taken up, if there are enough others to bear them all between them. */
export function onLitters(view: View): Seat[] {
  const helpless: Seat[] = [];
  let free = 0;
  for (const [who, character] of view.state.characters.entries()) {
    if (character.presence !== 'present' || character.sheet.beast) continue;
    if (!isDown(character, view.rules)) free += Number(character.gear.riders.length === 0);
    else if (!isCarried(view, who)) helpless.push(who);
  }
  return free >= helpless.length * view.rules.travel.litter.bearers ? helpless : [];
}

/** The pace of the slowest member, or of a litter. */
export function travelPace(view: View): number {
  const { pace } = partyLoad(view);
  return onLitters(view).length > 0 ? Math.min(pace, view.rules.travel.litter.pace) : pace;
}
