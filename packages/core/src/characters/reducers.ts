import type { Ability, characterEvents, Modifier, TypesIn } from '@tallystone/events';
import { cancelAll } from '../clock/agenda.ts';
import type { Reducers } from '../engine/reducer.ts';
import { characterAt } from '../engine/state.ts';
import { newCharacter, type CharacterDraft } from './character.ts';

export function liftModifiers(character: CharacterDraft, ends: (modifier: Modifier) => boolean): void {
  if (character.modifiers.length > 0)
    character.modifiers = character.modifiers.filter((modifier) => !ends(modifier));
}

function addDamage(character: CharacterDraft, ability: Ability, amount: number): void {
  const damage = { ...character.abilityDamage };
  damage[ability] += amount;
  character.abilityDamage = damage;
}

export const characterReducers: Reducers<TypesIn<typeof characterEvents>> = {
  seated(state, { sheet }) {
    state.characters.push(newCharacter(sheet));
  },
  wounded(state, { who, amount }) {
    characterAt(state, who).wounds += amount;
  },
  'temporary-hp-spent'(state, { who, left }) {
    const character = characterAt(state, who);
    let pool = 0;
    character.modifiers = character.modifiers.flatMap((modifier) => {
      if (modifier.stat !== 'temporary-hp') return [modifier];
      const amount = left[pool++] ?? 0;
      return amount > 0 ? [{ ...modifier, amount }] : [];
    });
  },
  healed(state, { who, amount }) {
    characterAt(state, who).wounds -= amount;
  },
  'ability-damaged'(state, { who, ability, amount }) {
    addDamage(characterAt(state, who), ability, amount);
  },
  'ability-healed'(state, { who, ability, amount }) {
    addDamage(characterAt(state, who), ability, -amount);
  },
  'modifier-imposed'(state, { who, modifier }) {
    const character = characterAt(state, who);
    character.modifiers = [...character.modifiers, modifier];
  },
  died(state, { who }) {
    characterAt(state, who).presence = 'dead';
    cancelAll(state, who);
  },
};
