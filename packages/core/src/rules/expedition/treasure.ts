import { ROAD, TOWN, type LeftFor } from '@tallystone/events';
import type { View } from '../../kernel/game/game.ts';
import { treasureAmong, worthOf } from '../gear/treasure.ts';
import { hasPlaceFor } from '../inventory/fitting.ts';
import { expeditionIn } from './expedition.ts';

/** Why the treasure on the ground is being left, if there is any: for room, if nobody could stow a handful of it. */
export function whyLeft(view: View): LeftFor | null {
  const { items, chase } = view.rules;
  const treasure = treasureAmong(view.state.ground, view.rules);
  if (treasure.length === 0) return null;
  const anyRoom = treasure.some(({ item, count }) => {
    const handful = items.get(item).kind === 'coin' ? Math.min(count, chase.handfulOfCoins) : 1;
    return view.state.characters.some(
      ({ presence }, who) => presence === 'present' && hasPlaceFor(view, who, item, handful),
    );
  });
  return anyRoom ? 'weight' : 'room';
}

export type Unclaimed = Record<LeftFor | 'thrown', number>;

/** The worth of the treasure that lies in one place, by how it came to stay there. */
export function unclaimedAt(view: View, place: number): Unclaimed {
  const expedition = expeditionIn(view.state);
  const spot = expedition.spots[place - TOWN];
  const unclaimed = { weight: 0, room: 0, fear: 0, thrown: 0 };
  if (!spot || place === TOWN) return unclaimed;
  const here = place === expedition.place;
  // The road keeps what was left along it, and the party never passes that way again.
  const lying =
    (here ? worthOf(view.state.ground, view.rules) : 0) +
    (here && place !== ROAD ? 0 : worthOf(spot.pile, view.rules));
  unclaimed.thrown = Math.min(lying, spot.thrown);
  unclaimed[spot.leftFor] = lying - unclaimed.thrown;
  unclaimed.thrown += spot.taken;
  unclaimed.fear += worthOf(spot.hoard, view.rules);
  return unclaimed;
}

export function unclaimed(view: View, ...reasons: readonly (keyof Unclaimed)[]): number {
  let copper = 0;
  for (const [index, spot] of expeditionIn(view.state).spots.entries()) {
    if (spot === null) continue;
    const here = unclaimedAt(view, index + TOWN);
    for (const reason of reasons) copper += here[reason];
  }
  return copper;
}
