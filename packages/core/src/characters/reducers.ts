import {
  byAbility,
  type Ability,
  type characterEvents,
  type Modifier,
  type TypesIn,
} from '@tallystone/events';
import { cancelAll } from '../clock/agenda.ts';
import type { Reducers } from '../engine/reducer.ts';
import { characterAt } from '../engine/state.ts';
import { newCharacter, type CharacterDraft } from './character.ts';

export function liftModifiers(character: CharacterDraft, ends: (modifier: Modifier) => boolean): void {
  if (character.modifiers.length > 0)
    character.modifiers = character.modifiers.filter((modifier) => !ends(modifier));
}

function addDamage(character: CharacterDraft, ability: Ability, amount: number): void {
  const before = character.abilityDamage;
  character.abilityDamage = byAbility((other) => before[other] + (other === ability ? amount : 0));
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
      const { source, about, stat, until } = modifier;
      if (stat !== 'temporary-hp') return [modifier];
      const amount = left[pool++] ?? 0;
      return amount > 0 ? [{ source, about, stat, amount, until }] : [];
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
