import type { Chance } from '@tallystone/events';
import type { Purpose } from '../dice/dice.ts';
import type { Game } from './game.ts';
import { roll } from './rolls.ts';

/** A classic "2 in 6", which happens on the low faces. What is certain or impossible takes no roll. */
export function happens(game: Game, purpose: Purpose, { faces, sides }: Chance): boolean {
  if (faces <= 0 || faces >= sides) return faces > 0;
  const success = game.dice.against(purpose, 1, sides, faces + 1) <= faces;
  if (game.keepsRecord) game.emit({ type: 'chanced', roll: game.dice.latest(), faces, success });
  return success;
}

/** One of `options`, each as likely as the next. */
export function pick<A>(game: Game, purpose: Purpose, options: readonly A[]): A | undefined {
  if (options.length <= 1) return options[0];
  return options[roll(game, purpose, { count: 1, sides: options.length, plus: 0, times: 1 }) - 1];
}
