import type { tableEvents, TypesIn } from '@tallystone/events';
import type { Reducers } from '../engine/reducer.ts';

export const tableReducers: Reducers<TypesIn<typeof tableEvents>> = {
  'rule-changed'(state, { change }) {
    // Only a path's latest value matters, so a rule that is changed back and forth does not grow the state.
    state.ruleChanges = [...state.ruleChanges.filter(({ path }) => path !== change.path), change];
  },
};
