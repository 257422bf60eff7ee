import { Member, Seat } from '@tallystone/events';
import { Game } from '../../kernel/game/game.ts';

declare module '../../kernel/ruleset/rulebook.ts' {
  interface Hooks {
    /** Gives a newcomer what they come with. */
    afterSeating(game: Game, who: Seat, member: Member): void;
  }
}

/** Gives a character the next seat. */
export function seat(game: Game, member: Member): void {
  const who = game.state.characters.length;
  game.emit({ type: 'seated', sheet: member.sheet });
  game.rules.hooks.afterSeating?.(game, who, member);
}
