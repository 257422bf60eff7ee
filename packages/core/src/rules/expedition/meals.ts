import type { Seat } from '@tallystone/events';
import type { Game, View } from '../../kernel/game/game.ts';
import { announce } from '../../kernel/game/moments.ts';
import { dayOf } from '../../kernel/state/calendar.ts';
import { isAfield } from './preconditions.ts';
import { eatRation } from './supplies.ts';

declare module '../../kernel/state/state.ts' {
  interface NonStatFields {
    /** The day of the latest meal that was taken outside an expedition's routine. */
    ateOn: number;
  }
}

export function hasEatenToday(view: View, who: Seat): boolean {
  const { now, expedition } = view.state;
  const wasFed = isAfield(view) && expedition?.fedDay === dayOf(now) && !expedition.unfed[who];
  return wasFed || view.character(who).ateOn === dayOf(now);
}

/** A ration is a day's food, so a second meal in a day takes none. */
export function takeMeal(game: Game, who: Seat): void {
  const from = hasEatenToday(game, who) ? 'earlier' : eatRation(game, who) ? 'ration' : 'nothing';
  game.emit({ type: 'meal-taken', who, day: dayOf(game.state.now), from });
  if (from === 'ration') announce(game, who, 'meal');
}
