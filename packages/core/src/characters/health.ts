import type { Ability, Modifier, Seat } from '@tallystone/events';
import type { Game } from '../engine/game.ts';
import type { Rulebook } from '../ruleset/rulebook.ts';
import { abilityModifier, abilityScore, modifierOfScore } from './abilities.ts';
import type { Character } from './character.ts';
import { counts, modifierTo, overlap } from './modifiers.ts';

export function maxHp(character: Character, rules: Rulebook): number {
  const { hp, level, abilities } = character.sheet;
  const conChange = abilityModifier(character, 'con', rules) - modifierOfScore(abilities.con);
  return Math.max(Math.min(hp, level), hp + level * conChange);
}

export function currentHp(character: Character, rules: Rulebook): number {
  return maxHp(character, rules) - character.wounds;
}

export function temporaryHp(character: Character, rules: Rulebook): number {
  return modifierTo(character, 'temporary-hp', rules);
}

/** To be called after anything that may have lowered Constitution or hit points. Gives true for the dead. */
export function dieIfSpent(game: Game, who: Seat, cause: string): boolean {
  const character = game.character(who);
  if (character.presence === 'dead') return true;
  const spent = isSpent(character, game.rules);
  if (spent) game.emit({ type: 'died', who, cause });
  return spent;
}

function isSpent(character: Character, rules: Rulebook): boolean {
  // A penalty alone can kill nobody, and most characters in most runs are unhurt.
  if (character.wounds === 0 && character.abilityDamage.con === 0) return false;
  if (abilityScore(character, 'con', rules) === 0) return true;
  return currentHp(character, rules) <= rules.characters.deathAtHp;
}

export function wound(game: Game, who: Seat, amount: number, cause: string): void {
  const absorbed = Math.min(amount, temporaryHp(game.character(who), game.rules));
  if (absorbed > 0) {
    const left = temporaryHpLeft(game.character(who).modifiers, absorbed, game.rules);
    game.emit({ type: 'temporary-hp-spent', who, amount: absorbed, left });
  }
  if (amount > absorbed) game.emit({ type: 'wounded', who, amount: amount - absorbed });
  dieIfSpent(game, who, cause);
}

/** Overlapping pools lose the same points, or a weaker dose's would come back once the stronger's were gone. */
function temporaryHpLeft(modifiers: readonly Modifier[], damage: number, rules: Rulebook): number[] {
  const pools = modifiers.filter(({ stat }) => stat === 'temporary-hp');
  const left = pools.map(({ amount }) => amount);
  let owed = damage;
  for (const [index, pool] of pools.entries()) {
    if (!counts(pools, index, rules)) continue;
    const spent = Math.min(owed, pool.amount);
    owed -= spent;
    for (const [otherIndex, other] of pools.entries()) {
      if (otherIndex === index || overlap(pool, other, rules))
        left[otherIndex] = Math.max(0, other.amount - spent);
    }
  }
  return left;
}

export function heal(game: Game, who: Seat, most: number): void {
  const amount = Math.min(most, game.character(who).wounds);
  if (amount > 0) game.emit({ type: 'healed', who, amount });
}

export function damageAbility(game: Game, who: Seat, ability: Ability, most: number): void {
  const { sheet, abilityDamage } = game.character(who);
  const amount = Math.min(most, sheet.abilities[ability] - abilityDamage[ability]);
  if (amount > 0) game.emit({ type: 'ability-damaged', who, ability, amount });
}

export function healAbility(game: Game, who: Seat, ability: Ability, most: number): void {
  const amount = Math.min(most, game.character(who).abilityDamage[ability]);
  if (amount > 0) game.emit({ type: 'ability-healed', who, ability, amount });
}
