import type { ActionOf } from '@tallystone/events';
import type { Game } from '../../kernel/game/game.ts';
import { rollDuration, today } from '../../kernel/game/rolls.ts';
import { abilityModifier } from '../characters/abilities.ts';
import { requirePerson, requirePresent } from '../characters/preconditions.ts';
import { beginSpell, type Spell } from '../spells/spell.ts';

/** Both spells of JDIMS change the count of Large items for a while. */
function changingTheCount(id: 'share-the-load' | 'burden-of-truth') {
  return (game: Game, { caster, target }: ActionOf<'cast'>) => {
    const { lasts, lastsPerLevel, largeItems } = game.rules.spells[id];
    const rolled = rollDuration(game, today(game, caster, 'spells.duration', id), lasts);
    const seconds = rolled + lastsPerLevel * game.character(caster).sheet.level;
    beginSpell(game, target, id, seconds, 'burden', largeItems);
  };
}

export const shareTheLoad: Spell = {
  id: 'share-the-load',
  targetMust: requirePerson,
  save: null,
  takeEffect: changingTheCount('share-the-load'),
};

export const burdenOfTruth: Spell = {
  id: 'burden-of-truth',
  targetMust: requirePresent,
  save: {
    kind: 'will',
    dc: (view, caster) => view.rules.spells['burden-of-truth'].dc + abilityModifier(view, caster, 'wis'),
  },
  takeEffect: changingTheCount('burden-of-truth'),
};
