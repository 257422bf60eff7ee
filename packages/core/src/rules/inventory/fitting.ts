import { LIMITS, type Holding, type Item, type LoadStep, type Seat } from '@tallystone/events';
import type { View } from '../../kernel/game/game.ts';
import { holding } from '../gear/gear.ts';
import { otherEnd, withAdded, withPartners, withRemoved } from '../gear/stacks.ts';
import { placed } from '../gear/wearing.ts';
import { borneWith } from '../load/bearer.ts';
import { paceWith } from '../load/pace.ts';
import { loadOf } from '../load/rating.ts';
import { largestFitting } from '../load/search.ts';
import { weighingOf, type Weighing } from '../load/weighing.ts';
import { canShare, leaving, placesOnArrival, requireHands, requireRoom, whyNoPlace } from './placing.ts';

/** A party offers the same thing to the same bearer at one pace after another, and again in the next room. */
const MOST_TRIALS_KEPT = 16;

/** A load with so many more of an item, or null if its bearer has not the hands or the room for them. */
export function withMore(view: View, load: Weighing, item: Item, count: number): Weighing | null {
  const { trials } = load;
  for (const trial of trials) if (trial.item === item && trial.count === count) return trial.laden;
  const laden = tryOn(view, load, item, count);
  if (trials.length === MOST_TRIALS_KEPT) trials.length = 0;
  trials.push({ item, count, laden });
  return laden;
}

function tryOn(view: View, load: Weighing, item: Item, count: number): Weighing | null {
  if (requireHands(load, item, { count, partner: null })) return null;
  const { who, stacks } = load.bearer;
  const laden = load.with(withAdded(stacks, placed(item.id, count, placesOnArrival(view, who, item), null)));
  return requireRoom(view, load, laden, null) ? null : laden;
}

/** A character's load after dropping some things, with whatever those hold. */
export function withFewer(view: View, who: Seat, item: string, count: number): Weighing {
  const kept = withRemoved(view.character(who).gear.stacks, leaving(view, who, item, count));
  return weighingOf(view, who).with(borneWith(view, who, kept));
}

/** Whether a character has the hands and the room for so many of an item. */
export function hasPlaceFor(view: View, who: Seat, item: string, count: number): boolean {
  return withMore(view, weighingOf(view, who), view.rules.items.get(item), count) !== null;
}

/** How many of an item, up to `most`, a character could pick up and still have `slowestPace` and a load that `suits`. */
export function mostThatFits(
  view: View,
  who: Seat,
  id: string,
  most: number,
  slowestPace: number,
  suits?: (effects: LoadStep) => boolean,
): number {
  const item = view.rules.items.get(id);
  const load = weighingOf(view, who);
  return largestFitting(Math.min(most, LIMITS.quantity), (count) => {
    const laden = withMore(view, load, item, count);
    return laden !== null && paceWith(view, laden) >= slowestPace && suits?.(laden.grade.effects) !== false;
  });
}

/** The owner's end of what `partners` help to carry. */
export function sharedWith(item: string, count: number, partners: readonly Seat[]): Holding {
  return withPartners(holding(item, count, 'packed'), partners);
}

/** Whether two characters could carry one of an item between them, and both still have `slowestPace`. */
export function fitsBetween(
  view: View,
  who: Seat,
  partner: Seat,
  item: string,
  slowestPace: number,
): boolean {
  const shared = sharedWith(item, 1, [partner]);
  const bears = (seat: Seat, end: Holding) => {
    const load = weighingOf(view, seat);
    const laden = load.with(withAdded(load.bearer.stacks, [end]));
    return whyNoPlace(view, seat, [end]) === null && paceWith(view, laden) >= slowestPace;
  };
  return (
    canShare(view.rules.items.get(item), view.rules) &&
    bears(who, shared) &&
    bears(partner, otherEnd(shared, who, partner))
  );
}

/** The pace on foot that a character would have after dropping these, with whatever they hold; or 0 unless the load `suits`. */
export function paceWithout(
  view: View,
  who: Seat,
  item: string,
  count: number,
  suits?: (effects: LoadStep) => boolean,
): number {
  if (view.rules.items.get(item).cursed) return loadOf(view, who).pace;
  const lighter = withFewer(view, who, item, count);
  return suits?.(lighter.grade.effects) === false ? 0 : paceWith(view, lighter);
}
