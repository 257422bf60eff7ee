import type { Rulebook } from '../../kernel/ruleset/rulebook.ts';
import type { Character } from '../../kernel/state/state.ts';
import { carriedStacks } from '../gear/gear.ts';

/** The first thing that a character carries which heals. */
export function potionOf(character: Character, rules: Rulebook): string | null {
  return carriedStacks(character).find(({ item }) => rules.items.get(item).heals !== null)?.item ?? null;
}
