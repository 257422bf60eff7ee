import type { ActionOf, Refusal, Seat, Timer } from '@tallystone/events';
import type { Game, View } from '../../kernel/game/game.ts';
import { instant, type ActionRule } from '../../kernel/game/stage.ts';
import { forEach, refusal, refusalForAny, type Precondition } from '../../kernel/game/targets.ts';
import { timerRule } from '../../kernel/game/timers.ts';
import { seat } from '../characters/seating.ts';

const requireAway: Precondition = (view, who) => {
  const { presence } = view.character(who);
  return presence === 'away' ? null : presence;
};

/** The timers go on from where they stopped. */
function rejoin(game: Game, who: Seat): void {
  const absence = game.state.absences.find((other) => other.who === who);
  if (absence === undefined) return;
  const away = game.state.now - absence.since;
  const resumed = (timer: Timer): Timer => {
    const due = timer.due + away;
    return { ...timer, due: timerRule(game, timer).resumes?.(game, due) ?? due };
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
    action.newcomer ? newcomerRefusal(view, action) : refusalForAny(view, action.who, requireAway),
  stages: ({ who, newcomer }) => [
    instant((game) => (newcomer ? seat(game, newcomer.member) : forEach(game, who, requireAway, rejoin))),
  ],
};
