import type { jetLagEvents, TypesIn } from '@tallystone/events';
import { liftModifiers } from '../characters/reducers.ts';
import type { Reducers } from '../engine/reducer.ts';
import { characterAt } from '../engine/state.ts';

export const jetLagReducers: Reducers<TypesIn<typeof jetLagEvents>> = {
  teleported(state, { who, zone, moved }) {
    const character = characterAt(state, who);
    character.zone = zone;
    if (moved) character.lagSavesInARow = 0;
  },
  'lag-saves-counted'(state, { who, inARow }) {
    characterAt(state, who).lagSavesInARow = inARow;
  },
  'body-adjusted'(state, { who }) {
    const character = characterAt(state, who);
    character.bodyZone = character.zone;
    character.lagSavesInARow = 0;
    if (character.night) {
      character.night.lag = 0;
      liftModifiers(character, ({ stat }) => stat === 'jet-lag');
    }
  },
};
