import { byAbility } from '@tallystone/events';
import type { System } from '../../kernel/engine/system.ts';
import { characterActionRules } from './actions.ts';
import { characterTopic } from './handbook.ts';
import { characterHouseFigures, characterNumbers } from './numbers.ts';
import { characterReducers } from './reducers.ts';
import { BODY_SETTERS } from './setters.ts';
import { bodyFields } from './status.ts';
import { characterStanding, characterStory } from './story.ts';
import { characterVerbs } from './verbs.ts';

export const characterSystem: System = {
  defaults: characterNumbers,
  houseFigures: characterHouseFigures,
  character: {
    initial: { wounds: 0, abilityDamage: byAbility(() => 0) },
    copy(from, to) {
      to.wounds = from.wounds;
      to.abilityDamage = from.abilityDamage;
    },
  },
  reducers: characterReducers,
  actions: characterActionRules,
  verbs: characterVerbs,
  hooks: { characterFields: bodyFields, setters: () => BODY_SETTERS, standing: characterStanding },
  story: characterStory,
  topic: characterTopic,
};
