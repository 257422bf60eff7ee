import type { Stack } from '@tallystone/events';
import type { Character } from '../characters/character.ts';
import type { Rulebook } from '../ruleset/rulebook.ts';

export interface Gear {
  readonly stacks: readonly Stack[];
}

export function noGear(): Gear {
  return { stacks: [] };
}

export function wearsTiringArmour({ gear }: Character, _rules: Rulebook): boolean {
  return gear.stacks.some(({ item }) => item === 'chainmail' || item === 'plate');
}
