import type { sleepEvents, TypesIn } from '@tallystone/events';
import { liftModifiers } from '../characters/reducers.ts';
import { cancel, schedule } from '../clock/agenda.ts';
import type { Reducers } from '../engine/reducer.ts';
import { characterAt } from '../engine/state.ts';

export const sleepReducers: Reducers<TypesIn<typeof sleepEvents>> = {
  'lay-down'(state, { who, bedding, lag }) {
    characterAt(state, who).night = { since: state.now, interruptions: 0, awake: 0, bedding, lag };
    cancel(state, 'missed-night', who, '');
  },
  interrupted(state, { who, times, awake, insomnia }) {
    const character = characterAt(state, who);
    const { night } = character;
    if (night) {
      night.interruptions += times;
      night.awake += awake;
    }
    if (insomnia) liftModifiers(character, ({ stat }) => stat === 'insomnia');
  },
  woke(state, { who, missesAt }) {
    characterAt(state, who).night = null;
    schedule(state, missesAt, 'missed-night', who, '');
  },
  'stayed-awake'(state, { who, missesAt }) {
    schedule(state, missesAt, 'missed-night', who, '');
  },
  'fatigue-changed'(state, { who, own, compounded }) {
    const character = characterAt(state, who);
    character.fatigue = own;
    character.compounded = compounded;
  },
};
