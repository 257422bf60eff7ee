import type { Hurt, Seat } from '@tallystone/events';
import { Game } from '../../kernel/game/game.ts';
import { damageAbility, healAbility } from './abilities.ts';
import { heal, wound } from './health.ts';
import { dealNonlethal, healNonlethal } from './nonlethal.ts';

/** Damage of any kind. `cause` is what a death is put down to, and `source` what nonlethal damage is. */
export function harm(game: Game, who: Seat, to: Hurt, amount: number, cause: string, source = cause): void {
  if (to === 'hp') wound(game, who, amount, cause);
  else if (to === 'nonlethal') dealNonlethal(game, who, amount, source);
  else damageAbility(game, who, to, amount);
}

/** Healing that is not natural. What heals hit points heals as much nonlethal damage. */
export function mend(game: Game, who: Seat, to: Hurt, amount: number): void {
  if (to !== 'hp' && to !== 'nonlethal') return healAbility(game, who, to, amount);
  if (to === 'hp') heal(game, who, amount);
  healNonlethal(game, who, amount);
}
