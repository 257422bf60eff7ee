import { requirePerson } from '../characters/preconditions.ts';
import { beginSpell, castingModifier, type Spell } from '../spells/spell.ts';
import { bodyLag, feltLag } from './lag.ts';

const ID = 'circadian-effector';

export const circadianEffector: Spell = {
  id: ID,
  targetMust: requirePerson,
  save: { kind: 'fort', dc: (view, caster) => view.rules.spells[ID].dc + castingModifier(view, caster) },
  takesZones: true,
  takeEffect(game, { caster, target: who, zones }) {
    const target = game.character(who);
    if (target.night) return game.emit({ type: 'body-adjusted', who, cause: ID });

    const figures = game.rules.spells[ID];
    const lagged = bodyLag(target) > 0 || feltLag(game, who) > 0;
    const lasts = figures.lastsPerLevel * game.character(caster).sheet.level;
    beginSpell(game, who, ID, lasts, 'jet-lag', lagged ? 0 : (zones ?? figures.zones));
  },
};
