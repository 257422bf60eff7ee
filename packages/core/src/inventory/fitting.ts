import { LIMITS, type Holding, type Seat, type Stack } from '@tallystone/events';
import type { View } from '../engine/game.ts';
import { bearerOf } from '../load/bearer.ts';
import { loadOf, paceWith } from '../load/rating.ts';
import type { Bearer } from '../load/system.ts';
import { systemOf } from '../load/systems.ts';
import { holding } from './gear.ts';
import { arriving, AS_USUAL, canShare, leaving, whyNoPlace } from './placing.ts';
import { withAdded, withRemoved } from './stacks.ts';

/** The largest count from 0 to `most` that fits, given that fewer fit whenever more do. */
export function largestFitting(most: number, fits: (count: number) => boolean, guess = 1): number {
  // All and none are the usual answers, so they are tried first.
  if (most <= 0 || fits(most)) return Math.max(0, most);
  let [enough, tooMany] = [0, most];
  if (guess > 0 && guess < most) [enough, tooMany] = fits(guess) ? [guess, most] : [0, guess];
  while (tooMany - enough > 1) {
    const count = Math.floor((enough + tooMany) / 2);
    if (fits(count)) enough = count;
    else tooMany = count;
  }
  return enough;
}

/** The pace on foot that a bearer would have with some more things. */
function paceWithMore(view: View, who: Seat, bearer: Bearer, things: readonly Holding[]): number {
  return paceWith(view, who, { ...bearer, stacks: withAdded(bearer.stacks, things) }, systemOf(view.rules));
}

function stacksWithout(view: View, who: Seat, { item, count }: Stack): Holding[] {
  return withRemoved(view.character(who).gear.stacks, leaving(view, who, item, count));
}

/** How many of an item, up to `most`, a bearer has the hands and the room for. */
function mostWithPlace(view: View, who: Seat, bearer: Bearer, id: string, most: number): number {
  const { rules } = view;
  const system = systemOf(rules);
  const { kind, hands } = rules.items.get(id);
  const needsHands = hands > 0 && kind !== 'container';
  const needsRoom = system.needsRoom && rules.rulings.containers === 'enforced';
  if (!needsHands && !needsRoom) return most;

  const before = system.pack(bearer);
  const held = needsHands ? Math.min(most, Math.max(0, Math.floor(before.freeHands / hands))) : most;
  if (!needsRoom) return held;
  const lacking = (count: number) => {
    const stacks = withAdded(bearer.stacks, arriving(view, who, id, count, AS_USUAL));
    return system.pack({ ...bearer, stacks }).lacking - before.lacking;
  };
  const excess = lacking(held);
  if (excess <= 0) return held;
  // Each one more lacks the same room, so the excess says how many are too many, but for odd corners.
  const estimate = held - Math.floor(excess / Math.max(1, lacking(held + 1) - excess));
  return largestFitting(estimate, (count) => lacking(count) <= 0, estimate - 1);
}

export function fits(view: View, who: Seat, item: string, count: number, slowestPace: number): boolean {
  const bearer = bearerOf(view, who, systemOf(view.rules));
  if (mostWithPlace(view, who, bearer, item, count) < count) return false;
  return (
    slowestPace <= 0 ||
    paceWithMore(view, who, bearer, arriving(view, who, item, count, AS_USUAL)) >= slowestPace
  );
}

/** How many of an item, up to `most`, a character could pick up and still have `slowestPace`, after dropping `instead`. */
export function mostThatFits(
  view: View,
  who: Seat,
  item: string,
  most: number,
  slowestPace: number,
  instead?: Stack,
): number {
  const kept = instead && stacksWithout(view, who, instead);
  const bearer = bearerOf(view, who, systemOf(view.rules), kept);
  return largestFitting(
    mostWithPlace(view, who, bearer, item, Math.min(most, LIMITS.quantity)),
    (count) => paceWithMore(view, who, bearer, arriving(view, who, item, count, AS_USUAL)) >= slowestPace,
  );
}

/** The end that `partner` does not have. */
export function sharedWith(item: string, partner: Seat): Holding {
  return { ...holding(item, 1, 'packed'), partner };
}

/** Whether two characters could carry one of an item between them, and both still have `slowestPace`. */
export function fitsBetween(
  view: View,
  who: Seat,
  partner: Seat,
  item: string,
  slowestPace: number,
): boolean {
  const bears = (seat: Seat, end: Holding) =>
    whyNoPlace(view, seat, [end]) === null &&
    paceWithMore(view, seat, bearerOf(view, seat, systemOf(view.rules)), [end]) >= slowestPace;
  return (
    canShare(view.rules.items.get(item), view.rules) &&
    bears(who, sharedWith(item, partner)) &&
    bears(partner, { ...sharedWith(item, who), place: 'helping' })
  );
}

/** The pace on foot that a character would have after dropping these, with whatever they hold. */
export function paceWithout(view: View, who: Seat, item: string, count: number): number {
  if (view.rules.items.get(item).cursed) return loadOf(view, who).pace;
  const system = systemOf(view.rules);
  const stacks = stacksWithout(view, who, { item, count });
  return paceWith(view, who, bearerOf(view, who, system, stacks), system);
}
