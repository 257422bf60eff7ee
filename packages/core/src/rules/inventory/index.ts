import type { System } from '../../kernel/engine/system.ts';
import { inventoryActionRules } from './actions.ts';
import { inventoryReducers } from './reducers.ts';
import { inventoryFields } from './status.ts';
import { inventoryStory, loadStanding, tellLoad } from './story.ts';
import { inventoryVerbs } from './verbs.ts';

export const inventorySystem: System = {
  defaults: { trade: { gearSellsAt: 50 } },
  reducers: inventoryReducers,
  actions: inventoryActionRules,
  verbs: inventoryVerbs,
  hooks: {
    vocabulary: ({ state }) => ({
      thingsOf(who) {
        const gear = who === null ? null : state.characters[who]?.gear;
        return gear ? [...gear.stacks, ...gear.helping, ...gear.stored] : state.ground;
      },
    }),
    characterFields: inventoryFields,
    standing: loadStanding,
    aftermath: (before, after) => before.state.characters.flatMap((_, who) => tellLoad(who, before, after)),
  },
  story: inventoryStory,
};
