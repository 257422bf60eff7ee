import type { Character } from '../characters/character.ts';
import { carriedStacks } from '../inventory/gear.ts';
import type { Rulebook } from '../ruleset/rulebook.ts';

/** The first thing that a character carries which heals. */
export function potionOf(character: Character, rules: Rulebook): string | null {
  return carriedStacks(character).find(({ item }) => rules.items.get(item).heals !== null)?.item ?? null;
}
