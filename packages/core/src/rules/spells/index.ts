import type { System } from '../../kernel/engine/system.ts';
import { spellActionRules } from './actions.ts';
import { endSpell } from './cast.ts';
import { spellReducers } from './reducers.ts';
import { spellStory } from './story.ts';
import { spellVerbs } from './verbs.ts';

export const spellSystem: System = {
  reducers: spellReducers,
  actions: spellActionRules,
  verbs: spellVerbs,
  timers: { 'spell-ends': { fire: endSpell, startedBy: 'spell-began' } },
  hooks: { countsOnce: (source) => source === 'spell' },
  story: spellStory,
};
