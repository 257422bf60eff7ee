import type { System } from '../../kernel/engine/system.ts';
import { encounterActionRules } from './actions.ts';
import { copyEncounter } from './encounter.ts';
import { encounterTopic } from './handbook.ts';
import { encounterHouseFigures, encounterNumbers } from './numbers.ts';
import { encounterReducers } from './reducers.ts';
import { FIGHT_FIELDS } from './status.ts';
import { encounterStory } from './story.ts';
import { encounterVerbs } from './verbs.ts';

export const encounterSystem: System = {
  defaults: encounterNumbers,
  houseFigures: encounterHouseFigures,
  state: {
    initial: { encounter: null, fights: { met: 0, won: 0, lost: 0, escaped: 0, caught: 0 } },
    copy(from, to) {
      to.encounter = from.encounter && copyEncounter(from.encounter);
      to.fights = from.fights;
    },
  },
  reducers: encounterReducers,
  actions: encounterActionRules,
  verbs: encounterVerbs,
  roots: { fights: { fields: FIGHT_FIELDS, isShown: ({ state }) => state.fights.met > 0 } },
  story: encounterStory,
  topic: encounterTopic,
};
