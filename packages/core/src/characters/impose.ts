import type { Modifier, Seat } from '@tallystone/events';
import type { Game } from '../engine/game.ts';
import { compoundFatigue } from '../sleep/fatigue.ts';
import { overlap } from './modifiers.ts';

export function impose(game: Game, who: Seat, modifier: Modifier): void {
  const newCauseOfFatigue =
    modifier.stat === 'fatigue' &&
    !game.character(who).modifiers.some((other) => overlap(modifier, other, game.rules));
  if (newCauseOfFatigue) compoundFatigue(game, who);
  game.emit({ type: 'modifier-imposed', who, modifier });
}
