import type { Seat } from '@tallystone/events';
import type { Game } from '../../kernel/game/game.ts';
import { judgeNight, lengthOf, needOf } from './night.ts';

function stayAwake(game: Game, who: Seat, judged: boolean): void {
  game.emit({
    type: 'stayed-awake',
    who,
    judged,
    missesAt: game.state.now + game.rules.sleep.missedNightAfter,
  });
}

export function startAwake(game: Game, who: Seat): void {
  if (!game.character(who).sheet.beast) stayAwake(game, who, false);
}

/** A whole day awake counts as a night of no rest. */
export function missNight(game: Game, who: Seat): void {
  const judged = game.rules.rulings.missedNight === 'judged';
  stayAwake(game, who, judged);
  if (!judged) return;
  const troubles = game.rules.hooks.nightTroubles?.(game, who, lengthOf(0, needOf(game, who)));
  judgeNight(game, who, 'sleep.missed-night', 0, troubles ?? []);
}
