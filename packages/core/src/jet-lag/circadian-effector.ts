import { unlessPerson } from '../characters/bars.ts';
import { beginSpell, castingModifier, type Spell } from '../spells/spell.ts';
import { bodyLag, feltLag } from './lag.ts';

const ID = 'circadian-effector';

export const circadianEffector: Spell = {
  id: ID,
  targetBar: unlessPerson,
  save: { kind: 'fort', dc: (caster, rules) => rules.spells[ID].dc + castingModifier(caster, rules) },
  takeEffect(game, { caster, target: who, zones }) {
    const target = game.character(who);
    if (target.night) return game.emit({ type: 'body-adjusted', who, cause: ID });

    const figures = game.rules.spells[ID];
    const lagged = bodyLag(target) > 0 || feltLag(target) > 0;
    const lasts = figures.lastsPerLevel * game.character(caster).sheet.level;
    beginSpell(game, who, ID, lasts, 'jet-lag', lagged ? 0 : (zones ?? figures.zones));
  },
};
