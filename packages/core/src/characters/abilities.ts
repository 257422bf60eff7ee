import { ABILITIES, type Ability, type Save, type Scores } from '@tallystone/events';
import type { Bonus } from '../dice/bonus.ts';
import type { Rulebook } from '../ruleset/rulebook.ts';
import { fatiguePenalty } from '../sleep/fatigue.ts';
import type { Character } from './character.ts';
import { modifierTo } from './modifiers.ts';

/** Scores are read more than anything else, and `scores[ability]` is several times slower than naming each. */
function scoreIn(scores: Scores, ability: Ability): number {
  switch (ability) {
    case 'con':
      return scores.con;
    case 'str':
      return scores.str;
    case 'dex':
      return scores.dex;
    case 'wis':
      return scores.wis;
    default:
      return scores[ability];
  }
}

/** The score as it stands now. Only damage can bring it to 0: a penalty stops at 1. */
export function abilityScore(character: Character, ability: Ability, rules: Rulebook): number {
  const afterDamage = scoreIn(character.sheet.abilities, ability) - scoreIn(character.abilityDamage, ability);
  const tiredness = ability === 'str' || ability === 'dex' ? fatiguePenalty(character, rules) : 0;
  return Math.max(afterDamage > 0 ? 1 : 0, afterDamage + tiredness + modifierTo(character, ability, rules));
}

export function modifierOfScore(score: number): number {
  return (score - 10) >> 1;
}

export function abilityModifier(character: Character, ability: Ability, rules: Rulebook): number {
  return modifierOfScore(abilityScore(character, ability, rules));
}

export function totalDamage({ abilityDamage: { str, dex, con, int, wis, cha } }: Character): number {
  return str + dex + con + int + wis + cha;
}

export function hasZeroScore(character: Character, rules: Rulebook): boolean {
  const { str, dex, con, int, wis, cha } = character.sheet.abilities;
  if (totalDamage(character) < Math.min(str, dex, con, int, wis, cha)) return false;
  return ABILITIES.some((ability) => abilityScore(character, ability, rules) === 0);
}

/** Adds all that bears on every save of this kind to `bonus`. */
export function saveBonus(character: Character, save: Save, rules: Rulebook, bonus: Bonus): Bonus {
  const ability = save === 'fort' ? 'con' : save === 'will' ? 'wis' : 'dex';
  const { fort, will, reflex } = character.sheet.saves;
  bonus
    .add(save === 'fort' ? fort : save === 'will' ? will : reflex, 'base')
    .add(abilityModifier(character, ability, rules), 'ability', ability);
  if (character.modifiers.length > 0) {
    modifierTo(character, save, rules, bonus);
    modifierTo(character, 'saves', rules, bonus);
    if (rules.rulings.actionChecksIncludeSaves) modifierTo(character, 'action-checks', rules, bonus);
  }
  return bonus;
}
