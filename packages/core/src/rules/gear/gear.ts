import type { Holding, Place, Seat, Sheet } from '@tallystone/events';
import type { Rulebook } from '../../kernel/ruleset/rulebook.ts';
import type { Character } from '../../kernel/state/state.ts';
import { countIn, type Pile } from './pile.ts';

export interface Gear {
  /** The equipment list, in the player's order. */
  readonly stacks: readonly Holding[];
  /** Owned, but kept elsewhere. */
  readonly stored: Pile;
  /** The things of others that this character has one end of. */
  readonly helping: readonly Holding[];
  readonly mount: Seat | null;
  readonly riders: readonly Seat[];
}

declare module '../../kernel/state/state.ts' {
  interface NonStatFields {
    /** What is worn does bear on stats, so a change to that goes through `editCharacter`. */
    gear: Gear;
  }
  interface StateDraft {
    /** What lies where the party is. */
    ground: Pile;
  }
}

export const NO_GEAR: Gear = { stacks: [], stored: [], helping: [], mount: null, riders: [] };

/** A stack that has just been picked up. */
export function holding(item: string, count: number, place: Place, into: string | null = null): Holding {
  return { item, count, place, found: count, into, partner: null };
}

/** All that a character carries. An item has several stacks if, say, one is worn and the others are packed. */
export function carriedStacks({ gear }: Character): readonly Holding[] {
  return gear.stacks;
}

export function countOf({ gear }: Character, item: string): number {
  return countIn(gear.stacks, item);
}

/** The catalogue id of a character's body: their race's if there is one of their size, or else the size's. */
export function bodyItemOf({ race, size }: Sheet, { items }: Rulebook): string {
  const own = `${race}-body`;
  return items.has(own) && items.get(own).body === size ? own : `${size}-body`;
}
