import type { characterActions, TypesIn } from '@tallystone/events';
import type { ActionRules } from '../engine/stage.ts';
import { toEach } from '../engine/targets.ts';
import { unlessPresent } from './bars.ts';
import { damageAbility, dieIfSpent, heal, healAbility, wound } from './health.ts';

export const characterActionRules: ActionRules<TypesIn<typeof characterActions>> = {
  damage: toEach(unlessPresent, (game, who, { amount, to }) => {
    if (to === 'hp') return wound(game, who, amount, 'injury');
    damageAbility(game, who, to, amount);
    dieIfSpent(game, who, 'injury');
  }),
  heal: toEach(unlessPresent, (game, who, { amount, to }) =>
    to === 'hp' ? heal(game, who, amount) : healAbility(game, who, to, amount),
  ),
};
