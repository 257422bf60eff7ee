import { OUTSIDE, ROAD, TOWN, type PlaceId, type Refusal, type RefusalReason } from '@tallystone/events';
import type { View } from '../../kernel/game/game.ts';
import { perParty } from '../../kernel/game/memo.ts';
import { refusal } from '../../kernel/game/targets.ts';
import { fallenOf, membersOf, peopleOf } from '../encounter/muster.ts';
import { isCarried } from '../encounter/running.ts';
import { loadOf } from '../load/rating.ts';
import { onLitters } from './litters.ts';

type Whereabouts = (place: PlaceId) => RefusalReason | null;

export const anywhere: Whereabouts = () => null;
export const inTown: Whereabouts = (place) => (place === TOWN ? null : 'not-in-town');
export const afield: Whereabouts = (place) => (place === TOWN ? 'in-town' : null);
export const onTheRoad: Whereabouts = (place) => (place === ROAD ? null : 'not-on-the-road');
export const underground: Whereabouts = (place) => (place >= 0 ? null : 'not-in-dungeon');
export const atTheDungeon: Whereabouts = (place) => (place >= OUTSIDE ? null : 'not-in-dungeon');
export const outdoors: Whereabouts = (place) => afield(place) ?? (place < 0 ? null : 'not-outside');

export const isAfield = ({ state }: View) => (state.expedition?.place ?? TOWN) !== TOWN;

export function requireNoFoes({ state }: View): Refusal | null {
  return state.encounter ? refusal('facing-foes') : null;
}

/** The party has to be in the right kind of place, with no monsters to answer first. */
export function requireFree({ state: { expedition, encounter } }: View, where: Whereabouts): Refusal | null {
  if (expedition === null) return refusal('no-expedition');
  const reason = encounter ? 'facing-foes' : where(expedition.place);
  return reason && refusal(reason);
}

/** The party moves only if all of it can. */
export const requireMobile = perParty((view): Refusal | null => {
  const members = membersOf(view);
  const people = peopleOf(view);
  const down = fallenOf(view);
  if (people.length === 0) return refusal('nobody');
  for (const who of members) {
    if (view.character(who).night) return refusal('asleep', who);
    if (isCarried(view, who)) continue;
    if (down.includes(who) && !onLitters(view).includes(who)) return refusal('helpless', who);
    if (loadOf(view, who).pace === 0) return refusal('overloaded', who);
  }
  return null;
});
