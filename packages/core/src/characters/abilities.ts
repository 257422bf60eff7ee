import { ABILITIES, type Ability, type Save } from '@tallystone/events';
import type { Bonus } from '../dice/bonus.ts';
import type { Rulebook } from '../ruleset/rulebook.ts';
import { fatiguePenalty } from '../sleep/fatigue.ts';
import type { Character } from './character.ts';
import { modifierTo } from './modifiers.ts';

const ABILITY_FOR: Readonly<Record<Save, Ability>> = { fort: 'con', reflex: 'dex', will: 'wis' };

/** The score as it stands now. Only damage can bring it to 0: a penalty stops at 1. */
export function abilityScore(character: Character, ability: Ability, rules: Rulebook): number {
  const afterDamage = character.sheet.abilities[ability] - character.abilityDamage[ability];
  const tiredness = ability === 'str' || ability === 'dex' ? fatiguePenalty(character, rules) : 0;
  return Math.max(afterDamage > 0 ? 1 : 0, afterDamage + tiredness + modifierTo(character, ability, rules));
}

export function modifierOfScore(score: number): number {
  return (score - 10) >> 1;
}

export function abilityModifier(character: Character, ability: Ability, rules: Rulebook): number {
  return modifierOfScore(abilityScore(character, ability, rules));
}

export function hasZeroScore(character: Character, rules: Rulebook): boolean {
  return ABILITIES.some((ability) => abilityScore(character, ability, rules) === 0);
}

/** Adds all that bears on every save of this kind to `bonus`. */
export function saveBonus(character: Character, save: Save, rules: Rulebook, bonus: Bonus): Bonus {
  const ability = ABILITY_FOR[save];
  bonus
    .add(character.sheet.saves[save], 'base')
    .add(abilityModifier(character, ability, rules), 'ability', ability);
  if (character.modifiers.length > 0) {
    modifierTo(character, save, rules, bonus);
    modifierTo(character, 'saves', rules, bonus);
    if (rules.rulings.actionChecksIncludeSaves) modifierTo(character, 'action-checks', rules, bonus);
  }
  return bonus;
}
