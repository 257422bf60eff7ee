import type { Holding, Seat, Stack } from '@tallystone/events';
import type { View } from '../engine/game.ts';
import { bearerOf } from '../load/bearer.ts';
import { loadOf, paceWith } from '../load/rating.ts';
import { systemOf } from '../load/systems.ts';
import { holding } from './gear.ts';
import { arriving, AS_USUAL, canShare, leaving, shortage } from './placing.ts';
import { withAdded, withRemoved } from './stacks.ts';

/** The largest count from 0 to `most` that fits, given that fewer fit whenever more do. */
export function largestFitting(most: number, fits: (count: number) => boolean): number {
  // All and none are the usual answers.
  if (most <= 0 || fits(most)) return Math.max(0, most);
  if (most === 1 || !fits(1)) return 0;
  let [enough, tooMany] = [1, most];
  while (tooMany - enough > 1) {
    const count = Math.floor((enough + tooMany) / 2);
    if (fits(count)) enough = count;
    else tooMany = count;
  }
  return enough;
}

/** A test of whether a character has the room and hands for some things, and would keep `slowestPace` on foot. */
function bearing(
  view: View,
  who: Seat,
  slowestPace: number,
  kept?: readonly Holding[],
): (things: readonly Holding[]) => boolean {
  const system = systemOf(view.rules);
  const bearer = bearerOf(view, who, system, kept);
  const before = system.pack(bearer);
  return (things) => {
    const laden = { ...bearer, stacks: withAdded(bearer.stacks, things) };
    const after = system.pack(laden);
    if (things.some((thing) => shortage(view, before, after, thing))) return false;
    return paceWith(view, who, laden, system) >= slowestPace;
  };
}

export function fits(view: View, who: Seat, item: string, count: number, slowestPace: number): boolean {
  return bearing(view, who, slowestPace)(arriving(view, who, item, count, AS_USUAL));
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
  const kept =
    instead && withRemoved(view.character(who).gear.stacks, leaving(view, who, instead.item, instead.count));
  const bears = bearing(view, who, slowestPace, kept);
  return largestFitting(most, (count) => bears(arriving(view, who, item, count, AS_USUAL)));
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
  return (
    canShare(view.rules.items.get(item), view.rules) &&
    bearing(view, who, slowestPace)([sharedWith(item, partner)]) &&
    bearing(view, partner, slowestPace)([{ ...sharedWith(item, who), place: 'helping' }])
  );
}

/** The pace on foot that a character would have after dropping these, with whatever they hold. */
export function paceWithout(view: View, who: Seat, item: string, count: number): number {
  if (view.rules.items.get(item).cursed) return loadOf(view, who).pace;
  const system = systemOf(view.rules);
  const stacks = withRemoved(view.character(who).gear.stacks, leaving(view, who, item, count));
  return paceWith(view, who, bearerOf(view, who, system, stacks), system);
}
