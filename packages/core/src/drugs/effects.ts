import type { Drug, Seat } from '@tallystone/events';
import { damageAbility, dieIfSpent, wound } from '../characters/health.ts';
import { impose } from '../characters/impose.ts';
import { roll, today } from '../dice/rolls.ts';
import type { Game } from '../engine/game.ts';

type Source = 'initial' | 'secondary' | 'withdrawal';

/** The rule that rolls the dice of each list. */
export const EFFECT_ROLLS = {
  initial: 'drugs.initial-effect',
  secondary: 'drugs.secondary-effect',
  withdrawal: 'drugs.withdrawal-effect',
} as const;

/** Inflicts one of a drug's three lists of effects. A dose's modifiers last `until` its buzz ends. */
export function inflict(game: Game, who: Seat, drug: Drug, source: Source, until: number): void {
  const purpose = today(game, who, EFFECT_ROLLS[source], drug.id);
  const cause = source === 'withdrawal' ? 'withdrawal' : 'drug';
  const buzzIsOver = source !== 'withdrawal' && until <= game.state.now;
  for (const effect of drug[source]) {
    if (effect.kind === 'modifier' && buzzIsOver) continue;
    const amount = Math.max(0, roll(game, purpose, effect.amount));
    if (amount === 0) continue;
    if (effect.kind === 'modifier') {
      impose(game, who, { source, about: drug.id, stat: effect.stat, amount: effect.sign * amount, until });
    } else if (effect.to === 'hp') wound(game, who, amount, cause);
    else damageAbility(game, who, effect.to, amount);
    if (game.character(who).presence === 'dead') return;
  }
  dieIfSpent(game, who, cause);
}
