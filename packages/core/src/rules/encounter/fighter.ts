import type { Amount, Seat } from '@tallystone/events';
import type { Bonus } from '../../kernel/dice/bonus.ts';
import type { View } from '../../kernel/game/game.ts';
import { modifierTo } from '../../kernel/game/modifiers.ts';
import { withBonus } from '../../kernel/game/rolls.ts';
import { abilityModifier, hasZeroScore } from '../characters/abilities.ts';
import { currentHp, maxHp } from '../characters/health.ts';
import { armourOf, readyWeapon } from '../gear/gear.ts';
import { loadOf } from '../load/rating.ts';

/** Beasts of burden keep out of it. */
export function canFight(view: View, who: Seat): boolean {
  const { presence, sheet } = view.character(who);
  return presence === 'present' && !sheet.beast && currentHp(view, who) > 0 && !hasZeroScore(view, who);
}

/** The hit points that these characters have left, as a percentage of all that the living ones could have. */
export function healthOf(view: View, seats: readonly Seat[]): number {
  let left = 0;
  let most = 0;
  for (const who of seats) {
    const character = view.character(who);
    if (character.presence !== 'present' || character.sheet.beast) continue;
    left += Math.max(0, currentHp(view, who));
    most += maxHp(view, who);
  }
  return most === 0 ? 0 : Math.floor((100 * left) / most);
}

function weariness({ state, rules }: View): number {
  return state.encounter?.setting.weary ? rules.combat.weary : 0;
}

export function attackBonus(view: View, who: Seat, bonus: Bonus): Bonus {
  const { rules } = view;
  const character = view.character(who);
  bonus.add(character.sheet.attack, 'base').add(abilityModifier(view, who, 'str'), 'ability', 'str');
  modifierTo(view, who, 'attack', bonus);
  modifierTo(view, who, 'action-checks', bonus);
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
  const bonus = abilityModifier(view, who, 'str') + modifierTo(view, who, 'damage') + weariness(view);
  return withBonus(dice, bonus + (weapon?.enhancement ?? 0));
}

/** Armour comes off for the night, unless the character chose to sleep in it, and then nothing caps Dexterity. */
export function armourClass(view: View, who: Seat): number {
  const { rules } = view;
  const character = view.character(who);
  const load = loadOf(view, who);
  const { armour, shield } = armourOf(character, rules);
  const armoured = character.night?.bedding.armoured ?? true;
  const dex = Math.min(abilityModifier(view, who, 'dex'), armoured ? load.maxDex : Infinity);
  return rules.combat.baseAc + (armoured ? armour : 0) + shield + dex + modifierTo(view, who, 'ac') + load.ac;
}
