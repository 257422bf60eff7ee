import type { Amount, Seat } from '@tallystone/events';
import { abilityModifier, hasZeroScore } from '../characters/abilities.ts';
import type { Character } from '../characters/character.ts';
import { currentHp, maxHp } from '../characters/health.ts';
import { modifierTo } from '../characters/modifiers.ts';
import type { Bonus } from '../dice/bonus.ts';
import { withBonus } from '../dice/rolls.ts';
import type { View } from '../engine/game.ts';
import { armourOf, readyWeapon } from '../inventory/gear.ts';
import { loadOf } from '../load/rating.ts';
import type { Rulebook } from '../ruleset/rulebook.ts';

/** Alive, but dying or helpless. At 0 hit points one can still walk. */
export function isDown(character: Character, rules: Rulebook): boolean {
  return (
    character.presence === 'present' && (currentHp(character, rules) < 0 || hasZeroScore(character, rules))
  );
}

/** Beasts of burden keep out of it. */
export function canFight(character: Character, rules: Rulebook): boolean {
  const { presence, sheet } = character;
  return (
    presence === 'present' &&
    !sheet.beast &&
    currentHp(character, rules) > 0 &&
    !hasZeroScore(character, rules)
  );
}

/** The hit points that these characters have left, as a percentage of all that the living ones could have. */
export function healthOf(view: View, seats: readonly Seat[]): number {
  let left = 0;
  let most = 0;
  for (const who of seats) {
    const character = view.character(who);
    if (character.presence !== 'present' || character.sheet.beast) continue;
    left += Math.max(0, currentHp(character, view.rules));
    most += maxHp(character, view.rules);
  }
  return most === 0 ? 0 : Math.floor((100 * left) / most);
}

function weariness({ state, rules }: View): number {
  return state.encounter?.setting.weary ? rules.combat.weary : 0;
}

export function attackBonus(view: View, who: Seat, bonus: Bonus): Bonus {
  const { rules } = view;
  const character = view.character(who);
  bonus.add(character.sheet.attack, 'base').add(abilityModifier(character, 'str', rules), 'ability', 'str');
  modifierTo(character, 'attack', rules, bonus);
  modifierTo(character, 'action-checks', rules, bonus);
  return bonus
    .add(readyWeapon(character, rules)?.enhancement ?? 0, 'enhancement')
    .add(loadOf(view, who).attack, 'load')
    .add(weariness(view), 'weary')
    .add(view.state.encounter?.setting.dark ? rules.combat.inTheDark : 0, 'darkness');
}

export function damageOf(view: View, who: Seat): Amount {
  const { rules } = view;
  const character = view.character(who);
  const weapon = readyWeapon(character, rules);
  const dice = weapon?.damage ?? rules.combat.unarmedDamage;
  const bonus =
    abilityModifier(character, 'str', rules) + modifierTo(character, 'damage', rules) + weariness(view);
  return withBonus(dice, bonus + (weapon?.enhancement ?? 0));
}

/** Armour comes off for the night, unless the character chose to sleep in it, and then nothing caps Dexterity. */
export function armourClass(view: View, who: Seat): number {
  const { rules } = view;
  const character = view.character(who);
  const load = loadOf(view, who);
  const { armour, shield } = armourOf(character, rules);
  const armoured = character.night?.bedding.armoured ?? true;
  const dex = Math.min(abilityModifier(character, 'dex', rules), armoured ? load.maxDex : Infinity);
  return (
    rules.combat.baseAc +
    (armoured ? armour : 0) +
    shield +
    dex +
    modifierTo(character, 'ac', rules) +
    load.ac
  );
}
