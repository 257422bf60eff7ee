// What a dose can bring besides its own effects.
import { Drug, Seat, type Condition } from '@tallystone/events';
import { Game, View } from '../../kernel/game/game.ts';
import { impose, imposedOn } from '../../kernel/game/modifiers.ts';
import { heldBy, idIn } from '../conditions/state.ts';
import { AFTERMATH, inflict } from './effects.ts';
import { habitOf } from './habit.ts';

const AT_RISK = 'overdose-risk';

/** Read before the dose: whether it comes too soon after another. */
export function wouldOverdose(game: Game, who: Seat, { id, overdose, overdoseWithin }: Drug): boolean {
  if (overdose.length === 0) return false;
  if (overdoseWithin === null) return habitOf(game.character(who), id).buzzes > 0;
  return imposedOn(game.character(who)).some(({ stat, about }) => stat === AT_RISK && about === id);
}

export function overdose(game: Game, who: Seat, drug: Drug, isTooSoon: boolean): void {
  if (isTooSoon && game.character(who).presence === 'present') {
    game.emit({ type: 'overdosed', who, drug: drug.id });
    inflict(game, who, drug, drug.overdose, AFTERMATH, null);
  }
  if (drug.overdoseWithin === null || game.character(who).presence !== 'present') return;
  const until = game.state.now + drug.overdoseWithin;
  impose(game, who, {
    source: 'aftermath',
    about: drug.id,
    stat: AT_RISK,
    amount: 1,
    until,
    type: null,
    scope: null,
  });
  game.emit({ type: 'effects-timed', who, about: drug.id, until });
}

/** A buzz that begins while another drug's runs. It does not matter which of the two lists the other. */
export function mix(game: Game, who: Seat, drug: Drug): void {
  const { drugs } = game.rules;
  const buzzing = game
    .character(who)
    .habits.flatMap((habit) => (habit.buzzes > 0 && habit.drug !== drug.id ? [drugs.get(habit.drug)] : []));
  for (const other of buzzing) {
    for (const [owner, partner] of [
      [drug, other],
      [other, drug],
    ] as const) {
      const mixture = owner.interactions.rows.find(({ id }) => drugs.find(id) === partner.id);
      if (!mixture || game.character(who).presence !== 'present') continue;
      game.emit({ type: 'drugs-mixed', who, drug: owner.id, other: partner.id });
      inflict(game, who, owner, mixture.effects, AFTERMATH, null);
    }
  }
}

/** The condition that stands for addiction to a drug, if it has one. */
export function addictionOf({ rules }: View, { addiction }: Drug): Condition | null {
  return addiction === null ? null : rules.conditions.get(idIn(rules.conditions, addiction));
}

export function isAddicted(view: View, who: Seat, drug: string): boolean {
  if (habitOf(view.character(who), drug).addicted) return true;
  const addiction =
    view.character(who).conditions.length > 0 && addictionOf(view, view.rules.drugs.get(drug));
  return Boolean(addiction && heldBy(view, who, addiction.id));
}
