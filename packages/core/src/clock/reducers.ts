import type { clockEvents, TypesIn } from '@tallystone/events';
import type { Reducers } from '../engine/reducer.ts';

export const clockReducers: Reducers<TypesIn<typeof clockEvents>> = {
  'time-passed'(state, { to }) {
    state.now = to;
  },
  'fell-due'(state, { timer }) {
    state.now = timer.due;
    state.agenda.pop();
  },
};
