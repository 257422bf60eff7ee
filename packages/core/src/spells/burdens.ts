import type { ActionOf } from '@tallystone/events';
import { abilityModifier } from '../characters/abilities.ts';
import { unlessPerson, unlessPresent } from '../characters/bars.ts';
import { rollDuration, today } from '../dice/rolls.ts';
import type { Game } from '../engine/game.ts';
import { beginSpell, type Spell } from './spell.ts';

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
  targetBar: unlessPerson,
  save: null,
  takeEffect: changingTheCount('share-the-load'),
};

export const burdenOfTruth: Spell = {
  id: 'burden-of-truth',
  targetBar: unlessPresent,
  save: {
    kind: 'will',
    dc: (caster, rules) => rules.spells['burden-of-truth'].dc + abilityModifier(caster, 'wis', rules),
  },
  takeEffect: changingTheCount('burden-of-truth'),
};
