import type { Ability, characterEvents, TypesIn } from '@tallystone/events';
import { withAmount } from '../../kernel/game/modifiers.ts';
import { cancel, cancelAll, schedule } from '../../kernel/state/agenda.ts';
import { copyEach } from '../../kernel/state/copy-each.ts';
import type { Reducers } from '../../kernel/state/reducer.ts';
import { type CharacterDraft, editCharacter, editNonStats, liftModifiers } from '../../kernel/state/state.ts';

function addDamage(character: CharacterDraft, ability: Ability, amount: number): void {
  const { str, dex, con, int, wis, cha } = character.abilityDamage;
  const after = { str, dex, con, int, wis, cha };
  after[ability] += amount;
  character.abilityDamage = after;
}

function addNonlethal(character: CharacterDraft, cause: string, amount: number): void {
  character.nonlethal = character.nonlethal
    .map((pool) => (pool.cause === cause ? { cause, amount: pool.amount + amount } : pool))
    .filter((pool) => pool.amount > 0);
}

export const characterReducers: Reducers<Exclude<TypesIn<typeof characterEvents>, 'seated'>> = {
  wounded(state, { who, amount }) {
    editNonStats(state, who).wounds += amount;
  },
  'temporary-hp-spent'(state, { who, left }) {
    const character = editCharacter(state, who);
    let pool = 0;
    character.modifiers = copyEach(character.modifiers, (modifier) =>
      modifier.stat === 'temporary-hp' ? withAmount(modifier, left[pool++] ?? 0) : modifier,
    ).filter(({ stat, amount }) => stat !== 'temporary-hp' || amount > 0);
  },
  healed(state, { who, amount }) {
    editNonStats(state, who).wounds -= amount;
  },
  'ability-damaged'(state, { who, ability, amount }) {
    addDamage(editCharacter(state, who), ability, amount);
  },
  'ability-healed'(state, { who, ability, amount }) {
    addDamage(editCharacter(state, who), ability, -amount);
  },
  'ability-drained'(state, { who, ability, amount, hp }) {
    const character = editCharacter(state, who);
    const { abilities } = character.sheet;
    character.sheet = {
      ...character.sheet,
      hp,
      abilities: { ...abilities, [ability]: abilities[ability] - amount },
    };
  },
  'hp-capped'(state, { who, amount }) {
    editNonStats(state, who).wounds += amount;
  },
  'nonlethal-taken'(state, { who, cause, amount }) {
    const character = editCharacter(state, who);
    if (!character.nonlethal.some((pool) => pool.cause === cause))
      character.nonlethal = [...character.nonlethal, { cause, amount: 0 }];
    addNonlethal(character, cause, amount);
  },
  'nonlethal-healed'(state, { who, cause, amount }) {
    const character = editCharacter(state, who);
    addNonlethal(character, cause, -amount);
    if (character.nonlethal.length === 0) cancel(state, 'nonlethal-heals', who, '');
    if (!character.nonlethal.some((pool) => pool.cause === cause))
      liftModifiers(character, ({ source, about }) => source === 'until-healed' && about === cause);
  },
  'nonlethal-timed'(state, { who, healsAt }) {
    schedule(state, healsAt, 'nonlethal-heals', who, '');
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
