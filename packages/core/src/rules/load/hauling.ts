import type { Holding, Seat } from '@tallystone/events';
import type { View } from '../../kernel/game/game.ts';
import { weightOfRiders } from './bearer.ts';
import { paceWith } from './pace.ts';
import { weighingOf } from './weighing.ts';

/** The pace on foot that a character would have with just these things, shared ones included, and these riders. */
export function paceCarrying(
  view: View,
  who: Seat,
  stacks: readonly Holding[],
  riders: readonly Seat[],
): number {
  const load = weighingOf(view, who);
  return paceWith(view, load.with(stacks, weightOfRiders(view, riders, who, load.system)));
}
