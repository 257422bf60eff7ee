import { Table, type Seat } from '@tallystone/events';
import type { Slice } from '../../kernel/engine/system.ts';
import { View } from '../../kernel/game/game.ts';
import type { CharacterDraft } from '../../kernel/state/state.ts';

/** A condition that has taken hold. */
export interface Held {
  readonly id: string;
  readonly level: number;
  /** Whether its onset is still running. */
  readonly latent: boolean;
  /** Whether it lasts as long as something is worn. */
  readonly conferred: boolean;
  readonly saves: number;
  readonly passes: number;
}

declare module '../../kernel/state/state.ts' {
  interface CharacterDraft {
    /** These two are in the order of their ids, and a counter at 0 is left out. */
    conditions: readonly Held[];
    counters: readonly { readonly id: string; readonly value: number }[];
    /** The load step that triggers have been told of, if any waits for it. */
    notedStep: number | null;
  }
}

export const conditionSlice: Slice<CharacterDraft> = {
  initial: { conditions: [], counters: [], notedStep: null, marched: 0 },
  copy(from, to) {
    to.conditions = from.conditions;
    to.counters = from.counters;
    to.marched = from.marched;
    to.notedStep = from.notedStep;
  },
};

export function heldBy(view: View, who: Seat, id: string): Held | undefined {
  for (const held of view.character(who).conditions) if (held.id === id) return held;
  return undefined;
}

export function counterOf(view: View, who: Seat, id: string): number {
  for (const counter of view.character(who).counters) if (counter.id === id) return counter.value;
  return 0;
}

/** The id of a row, by a name in a rule that has been checked. */
export function idIn(table: Table<unknown>, name: string): string {
  return table.has(name) ? name : (table.find(name) ?? name);
}
