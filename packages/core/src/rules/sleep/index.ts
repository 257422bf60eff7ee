import { Fatigue } from '@tallystone/events';
import type { System } from '../../kernel/engine/system.ts';
import { choiceField, flagField } from '../../kernel/status/field.ts';
import { setter } from '../characters/setters.ts';
import { requireNotAsleep, sleepActionRules } from './actions.ts';
import { compoundFatigue, fatigueOf, fatiguePenalty } from './fatigue.ts';
import { sleepTopic } from './handbook.ts';
import { missNight, startAwake } from './missed-night.ts';
import { sleepHouseFigures, sleepNumbers, sleepReadings } from './numbers.ts';
import { sleepReactions, sleepReducers } from './reducers.ts';
import { sleepSlice } from './state.ts';
import { adviseWaking, sleepStory } from './story.ts';
import { sleepVerbs } from './verbs.ts';

export const sleepSystem: System = {
  defaults: { rulings: sleepReadings, ...sleepNumbers },
  houseFigures: sleepHouseFigures,
  character: sleepSlice,
  reducers: sleepReducers,
  reactions: sleepReactions,
  actions: sleepActionRules,
  verbs: sleepVerbs,
  timers: { 'missed-night': { fire: missNight, startedBy: 'woke', roll: 'sleep.missed-night' } },
  hooks: {
    afterSeating: startAwake,
    incapacity: requireNotAsleep,
    adjustScore: fatiguePenalty,
    beforeImposing: compoundFatigue,
    pendingRoll: adviseWaking,
    characterFields: (who) => ({
      fatigue: choiceField(Fatigue.words, (view) => fatigueOf(view, who)),
      asleep: flagField((view) => view.character(who).night !== null),
    }),
    setters: () => ({
      fatigue: setter(Fatigue, (game, who, fatigue) => game.emit({ type: 'fatigue-set', who, fatigue })),
    }),
    standing: (scene, who) => [
      scene.character(who).night !== null && 'asleep',
      fatigueOf(scene, who) !== 'none' && fatigueOf(scene, who),
    ],
  },
  story: sleepStory,
  topic: sleepTopic,
};
