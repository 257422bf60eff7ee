import { HOUR, Seat } from '@tallystone/events';
import { Game } from '../../kernel/game/game.ts';
import { announce } from '../../kernel/game/moments.ts';
import { requireAble } from '../characters/preconditions.ts';

declare module '../../kernel/state/state.ts' {
  interface NonStatFields {
    /** The seconds marched since the last night's sleep. */
    marched: number;
  }
}

/** Counts a stretch of marching, and announces each hour that it completes. */
export function marchFor(game: Game, who: Seat, seconds: number): void {
  const before = game.character(who).marched;
  if (seconds > 0) game.emit({ type: 'marched-for', who, seconds });
  for (
    let hour = Math.floor(before / HOUR) + 1;
    hour * HOUR <= before + seconds && !requireAble(game, who);
    hour++
  )
    announce(game, who, 'march', '', hour);
}
