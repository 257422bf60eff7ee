import type { LoadStep, Seat, Stack } from '@tallystone/events';
import type { View } from '../engine/game.ts';
import { arriving, AS_USUAL, leaving } from '../inventory/placing.ts';
import { withAdded, withRemoved } from '../inventory/stacks.ts';
import { bearerOf } from '../load/bearer.ts';
import { systemOf } from '../load/systems.ts';

/** The effects of a character's load, if they had `more` and were without `instead`. */
export function effectsWith(view: View, who: Seat, more: Stack, instead?: Stack): LoadStep {
  const system = systemOf(view.rules);
  const { stacks } = view.character(who).gear;
  const kept = instead ? withRemoved(stacks, leaving(view, who, instead.item, instead.count)) : stacks;
  const laden = withAdded(kept, arriving(view, who, more.item, more.count, AS_USUAL));
  return system.grade(bearerOf(view, who, system, laden)).effects;
}

/** Whether a load makes its bearer worse in a fight. */
export function hampers(load: Pick<LoadStep, 'attack' | 'ac' | 'disadvantage' | 'losesFirstRound'>): boolean {
  return load.attack < 0 || load.ac < 0 || load.disadvantage || load.losesFirstRound;
}
