import { FATIGUE_LEVELS, type Fatigue, type Seat } from '@tallystone/events';
import type { Character } from '../characters/character.ts';
import type { Game } from '../engine/game.ts';
import type { Rulebook } from '../ruleset/rulebook.ts';

/** The fatigue that a character feels, from want of sleep and from drugs together. */
export function fatigueOf({ fatigue, compounded, modifiers }: Character): Fatigue {
  let felt = fatigue;
  for (const { stat, amount } of modifiers) {
    if (stat !== 'fatigue') continue;
    const addsUp = felt === 'exhausted' || (felt === 'fatigued' && compounded);
    if (amount >= FATIGUE_LEVELS.exhausted || addsUp) return 'exhausted';
    felt = 'fatigued';
  }
  return felt;
}

export function fatiguePenalty(character: Character, rules: Rulebook): number {
  const felt = fatigueOf(character);
  if (felt === 'none') return 0;
  return felt === 'fatigued' ? rules.fatigue.fatigued : rules.fatigue.exhausted;
}

/** A new cause of the fatigue that sleep can lift. */
export function tire(game: Game, who: Seat, to: 'fatigued' | 'exhausted', cause: string): void {
  const character = game.character(who);
  const { fatigueStacks } = game.rules.rulings;
  const worsens = character.fatigue === 'exhausted' || (character.fatigue === 'fatigued' && fatigueStacks);
  const own = worsens ? 'exhausted' : to;
  const compounded = fatigueStacks && own === 'fatigued' && fatigueOf(character) !== 'none';
  game.emit({ type: 'fatigue-changed', who, own, compounded, cause });
}

/** To be called just before a modifier brings fatigue of its own. */
export function compoundFatigue(game: Game, who: Seat): void {
  const character = game.character(who);
  const compounded = game.rules.rulings.fatigueStacks && fatigueOf(character) !== 'none';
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
