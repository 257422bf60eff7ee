import type { inventoryEvents, TypesIn } from '@tallystone/events';
import type { Reducers } from '../engine/reducer.ts';
import { characterAt } from '../engine/state.ts';

export const inventoryReducers: Reducers<TypesIn<typeof inventoryEvents>> = {
  equipped(state, { who, stacks }) {
    characterAt(state, who).gear = { stacks };
  },
};
