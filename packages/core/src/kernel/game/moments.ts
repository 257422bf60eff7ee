import type { TriggerMoment, Seat } from '@tallystone/events';
import type { Game } from './game.ts';

declare module '../ruleset/rulebook.ts' {
  interface Hooks {
    atMoment(game: Game, who: Seat, moment: TriggerMoment, about: string, amount: number): void;
    /** The end of each step, for rules that watch the state and wait for no moment. */
    afterStep(game: Game): void;
  }
}

/** Lets house rules answer something that has happened to a character. */
export function announce(game: Game, who: Seat, moment: TriggerMoment, about = '', amount = 0): void {
  game.rules.hooks.atMoment?.(game, who, moment, about, amount);
}
