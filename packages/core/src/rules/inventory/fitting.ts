import { LIMITS, type Holding, type Item, type LoadStep, type Seat, type Stack } from '@tallystone/events';
import type { View } from '../../kernel/game/game.ts';
import { holding } from '../gear/gear.ts';
import { otherEnd, withAdded, withPartners, withRemoved } from '../gear/stacks.ts';
import { placed } from '../gear/wearing.ts';
import { borneWith } from '../load/bearer.ts';
import type { Shortfall } from '../load/packing.ts';
import { paceWith } from '../load/pace.ts';
import { loadOf, weighingOf } from '../load/rating.ts';
import { largestFitting } from '../load/search.ts';
import { withStacks, type Bearer } from '../load/system.ts';
import { systemOf } from '../load/systems.ts';
import { canShare, leaving, placesOnArrival, whyNoPlace } from './placing.ts';

/** A character as they would be after dropping some things, with whatever those hold. */
function bearerWithout(view: View, who: Seat, item: string, count: number): Bearer {
  const kept = withRemoved(view.character(who).gear.stacks, leaving(view, who, item, count));
  return withStacks(weighingOf(view, who).bearer, borneWith(view, who, kept));
}

/**
 * A test of whether a character, after dropping `instead`, has the hands and the room for so many of an item, and
 * would still have `slowestPace` and a load that `suits` them.
 */
export function fitting(
  view: View,
  who: Seat,
  item: Item,
  slowestPace: number,
  instead?: Stack,
  suits?: (effects: LoadStep) => boolean,
): (count: number) => boolean {
  const { rules } = view;
  const weighing = weighingOf(view, who);
  const { system } = weighing;
  const { packer } = system;
  const bearer = instead ? bearerWithout(view, who, instead.item, instead.count) : weighing.bearer;
  const { id, kind, hands } = item;
  const places = placesOnArrival(view, who, item);
  const mostInHand = hands > 0 && kind !== 'container' ? packer.freeHands(bearer) / hands : Infinity;
  const needsRoom = system.needsRoom && rules.rulings.containers === 'enforced';
  let before: Shortfall | undefined;
  return (count) => {
    if (count > mostInHand) return false;
    const laden = withStacks(bearer, withAdded(bearer.stacks, placed(id, count, places, null)));
    const lacking = needsRoom ? packer.shortfall(laden).lacking : 0;
    if (lacking > 0 && lacking > (before ??= instead ? packer.shortfall(bearer) : weighing.shortfall).lacking)
      return false;
    if (slowestPace <= 0 && !suits) return true;
    const grade = system.grade(laden);
    return paceWith(view, laden, system, grade) >= slowestPace && suits?.(grade.effects) !== false;
  };
}

/** How many of an item, up to `most`, a character could pick up and still have `slowestPace`. */
export function mostThatFits(
  view: View,
  who: Seat,
  item: string,
  most: number,
  slowestPace: number,
  suits?: (effects: LoadStep) => boolean,
): number {
  return largestFitting(
    Math.min(most, LIMITS.quantity),
    fitting(view, who, view.rules.items.get(item), slowestPace, undefined, suits),
  );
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
    const { system, bearer } = weighingOf(view, seat);
    const laden = withStacks(bearer, withAdded(bearer.stacks, [end]));
    return whyNoPlace(view, seat, [end]) === null && paceWith(view, laden, system) >= slowestPace;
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
  const system = systemOf(view.rules);
  const bearer = bearerWithout(view, who, item, count);
  const grade = system.grade(bearer);
  return suits?.(grade.effects) === false ? 0 : paceWith(view, bearer, system, grade);
}
