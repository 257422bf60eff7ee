import type { Seat } from '@tallystone/events';
import type { View } from '../engine/game.ts';
import { flagField, numberField, type Fields } from '../status/field.ts';
import { habitOf } from './habit.ts';

export function drugFields(who: Seat, drug: string): Fields {
  const habit = (view: View) => habitOf(view.character(who), drug);
  return {
    tally: numberField((view) => habit(view).tally),
    buzzed: flagField((view) => habit(view).buzzes > 0),
    addicted: flagField((view) => habit(view).addicted),
    withdrawal: flagField((view) => habit(view).withdrawal !== 'no'),
    timesAddicted: numberField((view) => habit(view).timesAddicted),
    recovering: flagField((view) => habit(view).recovering),
  };
}
