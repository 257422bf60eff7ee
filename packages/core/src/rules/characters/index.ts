import { byAbility } from '@tallystone/events';
import type { System } from '../../kernel/engine/system.ts';
import { editCharacter } from '../../kernel/state/state.ts';
import { hasDisadvantage } from './abilities.ts';
import { characterActionRules } from './actions.ts';
import { characterTopic } from './handbook.ts';
import { healHourly } from './nonlethal.ts';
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
    initial: { wounds: 0, nonlethal: [], abilityDamage: byAbility(() => 0) },
    copy(from, to) {
      to.wounds = from.wounds;
      to.nonlethal = from.nonlethal;
      to.abilityDamage = from.abilityDamage;
    },
  },
  reducers: characterReducers,
  reactions: { revived: (state, { who }) => void (editCharacter(state, who).nonlethal = []) },
  timers: { 'nonlethal-heals': { fire: healHourly, startedBy: 'nonlethal-taken' } },
  actions: characterActionRules,
  verbs: characterVerbs,
  hooks: {
    disadvantage: hasDisadvantage,
    characterFields: bodyFields,
    setters: () => BODY_SETTERS,
    standing: characterStanding,
  },
  story: characterStory,
  topic: characterTopic,
};
