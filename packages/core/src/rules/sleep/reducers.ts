import type { sleepEvents, TypesIn } from '@tallystone/events';
import { cancel, schedule } from '../../kernel/state/agenda.ts';
import type { Reducers } from '../../kernel/state/reducer.ts';
import { editCharacter, editNonStats, liftModifiers } from '../../kernel/state/state.ts';

export const sleepReducers: Reducers<TypesIn<typeof sleepEvents>> = {
  'lay-down'(state, { who, bedding, lag }) {
    editNonStats(state, who).night = { since: state.now, interruptions: 0, awake: 0, bedding, lag };
    cancel(state, 'missed-night', who, '');
  },
  interrupted(state, { who, times, awake, insomnia }) {
    const { night } = editNonStats(state, who);
    if (night) {
      night.interruptions += times;
      night.awake += awake;
    }
    if (insomnia) liftModifiers(editCharacter(state, who), ({ stat }) => stat === 'insomnia');
  },
  woke(state, { who, missesAt }) {
    editNonStats(state, who).night = null;
    schedule(state, missesAt, 'missed-night', who, '');
  },
  'stayed-awake'(state, { who, missesAt }) {
    schedule(state, missesAt, 'missed-night', who, '');
  },
  'fatigue-set'(state, { who, fatigue }) {
    const character = editCharacter(state, who);
    character.fatigue = fatigue;
    character.compounded = false;
    liftModifiers(character, ({ stat }) => stat === 'fatigue');
  },
  'fatigue-changed'(state, { who, own, compounded }) {
    const character = editCharacter(state, who);
    character.fatigue = own;
    character.compounded = compounded;
  },
};

export const sleepReactions: Reducers<'rejoined' | 'revived'> = {
  rejoined(state, { who, away }) {
    const { night } = editCharacter(state, who);
    if (night) night.since += away;
  },
  revived(state, { who }) {
    editNonStats(state, who).night = null;
  },
};
