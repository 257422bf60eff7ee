import type { Character } from './character.ts';

/** A character as a memo last saw them. Of their night, it holds only whether there was one. */
export type Glance = Pick<
  Character,
  'sheet' | 'presence' | 'wounds' | 'abilityDamage' | 'modifiers' | 'fatigue' | 'compounded' | 'gear'
> & { readonly asleep: boolean };

export function glanceAt(character: Character): Glance {
  const { sheet, presence, wounds, abilityDamage, modifiers, fatigue, compounded, gear, night } = character;
  return {
    sheet,
    presence,
    wounds,
    abilityDamage,
    modifiers,
    fatigue,
    compounded,
    gear,
    asleep: night !== null,
  };
}

/**
 * Whether they are still there, with the same scores, modifiers and fatigue. The parts that are objects are
 * replaced and never changed, so being the same object means being the same.
 */
export function hasSamePowers(then: Glance, now: Character): boolean {
  return (
    then.modifiers === now.modifiers &&
    then.fatigue === now.fatigue &&
    then.compounded === now.compounded &&
    then.abilityDamage === now.abilityDamage &&
    then.presence === now.presence &&
    then.sheet === now.sheet
  );
}
