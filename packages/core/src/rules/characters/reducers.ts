import { byAbility, type Ability, type characterEvents, type TypesIn } from '@tallystone/events';
import { cancelAll } from '../../kernel/state/agenda.ts';
import type { Reducers } from '../../kernel/state/reducer.ts';
import { editCharacter, type CharacterDraft } from '../../kernel/state/state.ts';

function addDamage(character: CharacterDraft, ability: Ability, amount: number): void {
  const before = character.abilityDamage;
  character.abilityDamage = byAbility((other) => before[other] + (other === ability ? amount : 0));
}

export const characterReducers: Reducers<Exclude<TypesIn<typeof characterEvents>, 'seated'>> = {
  wounded(state, { who, amount }) {
    editCharacter(state, who).wounds += amount;
  },
  'temporary-hp-spent'(state, { who, left }) {
    const character = editCharacter(state, who);
    let pool = 0;
    character.modifiers = character.modifiers.flatMap((modifier) => {
      const { source, about, stat, until } = modifier;
      if (stat !== 'temporary-hp') return [modifier];
      const amount = left[pool++] ?? 0;
      return amount > 0 ? [{ source, about, stat, amount, until }] : [];
    });
  },
  healed(state, { who, amount }) {
    editCharacter(state, who).wounds -= amount;
  },
  'ability-damaged'(state, { who, ability, amount }) {
    addDamage(editCharacter(state, who), ability, amount);
  },
  'ability-healed'(state, { who, ability, amount }) {
    addDamage(editCharacter(state, who), ability, -amount);
  },
  'modifier-imposed'(state, { who, modifier }) {
    const character = editCharacter(state, who);
    character.modifiers = [...character.modifiers, modifier];
  },
  'sheet-rewritten'(state, { who, sheet }) {
    editCharacter(state, who).sheet = sheet;
  },
  died(state, { who }) {
    editCharacter(state, who).presence = 'dead';
    cancelAll(state, who);
  },
};
