import { Bedding, type Holding, type Item, type Place, type Seat, type Sheet } from '@tallystone/events';
import { Game } from '../../kernel/game/game.ts';
import type { Rulebook } from '../../kernel/ruleset/rulebook.ts';
import type { Character } from '../../kernel/state/state.ts';
import { tire } from '../sleep/fatigue.ts';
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
  interface CharacterDraft {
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

export interface Armour {
  /** The bonuses to AC. */
  readonly armour: number;
  readonly shield: number;
  /** Infinity if nothing limits it. */
  readonly maxDex: number;
  readonly checkPenalty: number;
  readonly class: Item['armour'];
}

/** What the armour and shield that a character wears come to. */
export function armourOf({ gear }: Character, rules: Rulebook): Armour {
  return armourIn(gear.stacks, rules);
}

export function armourIn(stacks: readonly Holding[], { items }: Rulebook): Armour {
  const worn = { armour: 0, shield: 0, maxDex: Infinity, checkPenalty: 0, class: null as Item['armour'] };
  for (const stack of stacks) {
    if (stack.place !== 'ready') continue;
    const { kind, ac, maxDex, checkPenalty, armour } = items.get(stack.item);
    if (kind !== 'armour' && kind !== 'shield') continue;
    if (kind === 'armour') worn.armour = ac;
    else worn.shield = ac;
    worn.maxDex = Math.min(worn.maxDex, maxDex ?? Infinity);
    worn.checkPenalty += checkPenalty;
    worn.class = armour ?? worn.class;
  }
  return worn;
}

export function tireIfArmoured(game: Game, who: Seat, bedding: Bedding): void {
  const worn = bedding.armoured && armourOf(game.character(who), game.rules).class;
  if (worn === 'medium' || worn === 'heavy') tire(game, who, 'fatigued', 'armour');
}

/** The catalogue id of a character's body: their race's if there is one of their size, or else the size's. */
export function bodyItemOf({ race, size }: Sheet, { items }: Rulebook): string {
  const own = `${race}-body`;
  return items.has(own) && items.get(own).body === size ? own : `${size}-body`;
}
