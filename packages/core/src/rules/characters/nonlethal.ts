import { HOUR, type Seat } from '@tallystone/events';
import { Game } from '../../kernel/game/game.ts';
import { factorOf } from '../../kernel/game/modifiers.ts';

export function dealNonlethal(game: Game, who: Seat, amount: number, cause: string): void {
  if (amount <= 0) return;
  const isFirst = game.character(who).nonlethal.length === 0;
  game.emit({ type: 'nonlethal-taken', who, cause, amount });
  if (isFirst) game.emit({ type: 'nonlethal-timed', who, healsAt: game.state.now + HOUR });
}

/** Healing that is `natural` passes over the damage of any cause that a `no natural healing of` names. */
export function healNonlethal(game: Game, who: Seat, most: number, natural = false): void {
  let left = most;
  for (const { cause, amount } of game.character(who).nonlethal) {
    const factor = natural ? factorOf(game, who, 'healing-factor', ['nonlethal', cause]) : 1;
    const healed = Math.min(amount, Math.floor(left * factor));
    if (healed <= 0) continue;
    game.emit({ type: 'nonlethal-healed', who, cause, amount: healed });
    left -= healed / factor;
  }
}

export function healHourly(game: Game, who: Seat): void {
  healNonlethal(
    game,
    who,
    game.character(who).sheet.level * game.rules.characters.nonlethalHealsPerLevel,
    true,
  );
  if (game.character(who).nonlethal.length > 0)
    game.emit({ type: 'nonlethal-timed', who, healsAt: game.state.now + HOUR });
}
