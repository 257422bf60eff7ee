import {
  BatchGame,
  copyState,
  editCharacter,
  refusalOf,
  type Plan,
  type State,
  type View,
} from '@tallystone/core';
import { type Action, type Event, Who } from '@tallystone/events';
import type { Scenario } from '../../scenario/scenario.ts';
import { Entangled } from '../short-cuts/entangled.ts';
import { linksNobody, readsClock, takesTime, type Group } from './links.ts';
import { everyMeasure } from './measures-read.ts';

/** Throws at an event that those outside the group would have answered: anyone may give first aid. */
export function requireUnanswered({ type }: Event): void {
  if (type === 'bleeding') throw new Entangled();
}

/** The opening state, with everyone outside the group away and frozen. */
export function openingFor(group: Group, { setup, rules }: Scenario): State {
  const state = copyState(new BatchGame(setup, rules).state);
  for (const seat of state.characters.keys()) {
    if (!group.includes(seat)) editCharacter(state, seat).presence = 'away';
  }
  state.agenda = state.agenda.filter(({ who }) => who < 0 || group.includes(who));
  return state;
}

/** Whether a refusal on one character's account would stop something for another. */
export function isShared(plan: Plan): boolean {
  const { action } = plan.command;
  if (!linksNobody(plan) || !('who' in action)) return false;
  return takesTime(action) || (Array.isArray(action.who) && action.who.length > 1);
}

/**
 * Judges refusals for a group that is solved apart. A shared action is taken to go ahead, and each group checks
 * that its own members never give cause to doubt that.
 */
export function refusesApart(group: Group, scenario: Scenario): (view: View, plan: Plan) => boolean {
  // An action on `party` that has no target only keeps time from passing.
  const clockMatters = everyMeasure(scenario).some(readsClock);
  return (view, plan) => {
    const action = plan.command.action as Action & { readonly who: Who };
    if (!isShared(plan)) return refusalOf(view, plan) !== null;
    for (const seat of group) {
      const { presence, sheet } = view.character(seat);
      const isPassedOver =
        action.who === 'party'
          ? !clockMatters && (presence !== 'present' || sheet.beast)
          : !action.who.includes(seat);
      if (!isPassedOver && plan.rule.refusal?.(view, { ...action, who: [seat] } as Action))
        throw new Entangled();
    }
    return false;
  };
}
