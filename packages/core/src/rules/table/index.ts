import type { System } from '../../kernel/engine/system.ts';
import { tableActionRules } from './actions.ts';
import { tableReducers } from './reducers.ts';
import { tableStory } from './story.ts';
import { tableVerbs } from './verbs.ts';

/** What the GM does outside the game: comings and goings, levels, overruling and changes of rule. */
export const tableSystem: System = {
  state: {
    initial: { absences: [] },
    copy(from, to) {
      to.absences = from.absences;
    },
  },
  reducers: tableReducers,
  actions: tableActionRules,
  verbs: tableVerbs,
  story: tableStory,
};
