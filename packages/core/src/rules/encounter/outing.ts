import { Seat, Stack } from '@tallystone/events';
import { Game, View } from '../../kernel/game/game.ts';
import type { Pile } from '../gear/pile.ts';

/** A journey that an encounter breaks into. */
export interface Outing {
  readonly watch: Seat | null;
}

declare module '../../kernel/ruleset/rulebook.ts' {
  interface Hooks {
    outing(view: View): Outing | null;
    /** What the monsters of this lair keep from the party. */
    guardedHoard(view: View): Pile;
    /** Whether the monsters, even at peace, will not let the party through. */
    barsTheWay(view: View): boolean;
    /** Whether a runner would rather be caught than part with this. */
    isKeepsake(view: View, who: Seat, item: string): boolean;
    afterThrowing(game: Game, thrown: Stack): void;
    afterBaitTaken(game: Game, bait: Pile): void;
    /** Gives the seconds that it all takes. */
    afterEncounter(game: Game): number;
  }
}

export function outingOf(view: View): Outing | null {
  return view.rules.hooks.outing?.(view) ?? null;
}
