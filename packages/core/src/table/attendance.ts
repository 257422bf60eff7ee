import type { ActionOf, Refusal, Seat, Timer } from '@tallystone/events';
import { nextMidnight } from '../clock/calendar.ts';
import type { Game, View } from '../engine/game.ts';
import { seat } from '../engine/opening.ts';
import { instant, type ActionRule } from '../engine/stage.ts';
import { anyBarred, forEach, refusal, type Bar } from '../engine/targets.ts';
import { noteBelongings } from '../expedition/haul.ts';

const unlessAway: Bar = ({ presence }) => (presence === 'away' ? null : presence);

/** The timers go on from where they stopped. A tally that falls by the calendar waits for the next midnight. */
function rejoin(game: Game, who: Seat): void {
  const absence = game.state.absences.find((other) => other.who === who);
  if (absence === undefined) return;
  const away = game.state.now - absence.since;
  const byCalendar = game.rules.rulings.dayWithoutUse === 'calendar';
  const resumed = (timer: Timer): Timer => {
    const due = timer.due + away;
    return { ...timer, due: timer.kind === 'tally-falls' && byCalendar ? nextMidnight(due - 1) : due };
  };
  game.emit({ type: 'rejoined', who, away, timers: absence.timers.map(resumed) });
}

function newcomerRefusal({ state }: View, { who, newcomer }: ActionOf<'join'>): Refusal | null {
  const namesake = state.characters.findIndex(({ sheet }) => sheet.name === newcomer?.member.sheet.name);
  if (namesake >= 0) return refusal('seat-taken', namesake);
  return who[0] === state.characters.length ? null : refusal('unknown-name');
}

export const joinRule: ActionRule<ActionOf<'join'>> = {
  refusal: (view, action) =>
    action.newcomer ? newcomerRefusal(view, action) : anyBarred(view, action.who, unlessAway),
  stages: ({ who, newcomer }) => [
    instant((game) => {
      if (!newcomer) return forEach(game, who, unlessAway, rejoin);
      seat(game, newcomer.member);
      noteBelongings(game, game.state.characters.length - 1);
    }),
  ],
};
