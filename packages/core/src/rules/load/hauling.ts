import type { Holding, Seat } from '@tallystone/events';
import type { View } from '../../kernel/game/game.ts';
import { weightOfRiders } from './bearer.ts';
import { paceWith } from './pace.ts';
import { weighingOf } from './rating.ts';
import { withStacks } from './system.ts';
import { systemOf } from './systems.ts';

/** The pace on foot that a character would have with just these things, shared ones included, and these riders. */
export function paceCarrying(
  view: View,
  who: Seat,
  stacks: readonly Holding[],
  riders: readonly Seat[],
): number {
  const system = systemOf(view.rules);
  const weight = weightOfRiders(view, riders, who, system);
  return paceWith(view, withStacks(weighingOf(view, who).bearer, stacks, weight), system);
}
