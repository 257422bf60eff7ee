import type { characterActions, TypesIn } from '@tallystone/events';
import { unlinked, type ActionRules } from '../../kernel/game/stage.ts';
import { toEach } from '../../kernel/game/targets.ts';
import { damageAbility, healAbility } from './abilities.ts';
import { dieIfSpent, heal, wound } from './health.ts';
import { requirePresent } from './preconditions.ts';

export const characterActionRules: ActionRules<TypesIn<typeof characterActions>> = {
  damage: unlinked(
    toEach(requirePresent, (game, who, { amount, to }) => {
      if (to === 'hp') return wound(game, who, amount, 'injury');
      damageAbility(game, who, to, amount);
      dieIfSpent(game, who, 'injury');
    }),
  ),
  heal: unlinked(
    toEach(requirePresent, (game, who, { amount, to }) =>
      to === 'hp' ? heal(game, who, amount) : healAbility(game, who, to, amount),
    ),
  ),
};
