import type { System } from '../../kernel/engine/system.ts';
import { inventoryActionRules } from './actions.ts';
import { inventoryReducers } from './reducers.ts';
import { inventoryFields } from './status.ts';
import { inventoryStory, loadStanding, tellLoad } from './story.ts';
import { inventoryVerbs } from './verbs.ts';

export const inventorySystem: System = {
  reducers: inventoryReducers,
  actions: inventoryActionRules,
  verbs: inventoryVerbs,
  hooks: {
    characterFields: inventoryFields,
    standing: loadStanding,
    aftermath: (before, after) => before.state.characters.flatMap((_, who) => tellLoad(who, before, after)),
  },
  story: inventoryStory,
};
