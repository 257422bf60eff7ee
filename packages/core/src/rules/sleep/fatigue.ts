import {
  Ability,
  FATIGUE_LEVELS,
  IMMUNITY_LEVELS,
  Modifier,
  type Fatigue,
  type Seat,
} from '@tallystone/events';
import { View, type Game } from '../../kernel/game/game.ts';
import { perStats } from '../../kernel/game/memo.ts';
import { hasModifier, immunityTo, modifiersTo, overlap, strongest } from '../../kernel/game/modifiers.ts';

const FATIGUE = ['fatigue'];

/** The fatigue that a character feels, from all its causes together. */
export const fatigueOf = perStats((view, who): Fatigue => {
  const { fatigue, compounded } = view.character(who);
  const imposed = strongest(view, who, 'fatigue');
  if ((imposed === 0 && fatigue === 'none') || hasModifier(view, who, 'immunity', FATIGUE)) return 'none';
  if (imposed === 0) return fatigue;
  const causes = modifiersTo(view, who, 'fatigue').length + Number(fatigue !== 'none');
  const isExhausted =
    fatigue === 'exhausted' || imposed >= FATIGUE_LEVELS.exhausted || (compounded && causes > 1);
  return isExhausted ? 'exhausted' : 'fatigued';
});

export function fatiguePenalty(view: View, who: Seat, ability: Ability): number {
  const felt = ability === 'str' || ability === 'dex' ? fatigueOf(view, who) : 'none';
  if (felt === 'none') return 0;
  return felt === 'fatigued' ? view.rules.fatigue.fatigued : view.rules.fatigue.exhausted;
}

/** A new cause of the fatigue that sleep can lift. */
export function tire(game: Game, who: Seat, to: 'fatigued' | 'exhausted', cause: string): void {
  if (immunityTo(game, who, FATIGUE) === IMMUNITY_LEVELS.immune) return;
  const character = game.character(who);
  const { fatigueStacks } = game.rules.rulings;
  const worsens = character.fatigue === 'exhausted' || (character.fatigue === 'fatigued' && fatigueStacks);
  const own = worsens ? 'exhausted' : to;
  const compounded = fatigueStacks && own === 'fatigued' && fatigueOf(game, who) !== 'none';
  game.emit({ type: 'fatigue-changed', who, own, compounded, cause });
}

/** A modifier that is a new cause of fatigue adds to any that there is. */
export function compoundFatigue(game: Game, who: Seat, modifier: Modifier): void {
  if (modifier.stat !== 'fatigue') return;
  if (modifiersTo(game, who, 'fatigue').some((other) => overlap(modifier, other, game.rules))) return;
  const character = game.character(who);
  const compounded = game.rules.rulings.fatigueStacks && fatigueOf(game, who) !== 'none';
  if (compounded !== character.compounded) {
    game.emit({ type: 'fatigue-changed', who, own: character.fatigue, compounded, cause: 'drug' });
  }
}

export function liftExhaustion(game: Game, who: Seat): void {
  const { fatigue, compounded } = game.character(who);
  if (fatigue === 'exhausted' || compounded) {
    game.emit({
      type: 'fatigue-changed',
      who,
      own: fatigue === 'none' ? 'none' : 'fatigued',
      compounded: false,
      cause: 'rest',
    });
  }
}

export function liftFatigue(game: Game, who: Seat): void {
  const { fatigue, compounded } = game.character(who);
  if (fatigue !== 'none' || compounded) {
    game.emit({ type: 'fatigue-changed', who, own: 'none', compounded: false, cause: 'rest' });
  }
}

/** Magic takes a step off fatigue, or all of it, whatever brought it. */
export function relieveFatigue(game: Game, who: Seat, wholly: boolean): void {
  const felt = fatigueOf(game, who);
  if (felt === 'none') return;
  const own = felt === 'exhausted' && !wholly ? 'fatigued' : 'none';
  game.emit({ type: 'fatigue-set', who, fatigue: own });
  game.emit({ type: 'fatigue-changed', who, own, compounded: false, cause: 'relief' });
}
