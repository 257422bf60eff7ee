import type { jetLagEvents, TypesIn } from '@tallystone/events';
import type { Reducers } from '../../kernel/state/reducer.ts';
import { editCharacter, editNonStats, liftModifiers } from '../../kernel/state/state.ts';

export const jetLagReducers: Reducers<TypesIn<typeof jetLagEvents>> = {
  teleported(state, { who, zone, moved }) {
    const character = editNonStats(state, who);
    character.zone = zone;
    if (moved) character.lagSavesInARow = 0;
  },
  'lag-saves-counted'(state, { who, inARow }) {
    editNonStats(state, who).lagSavesInARow = inARow;
  },
  'body-zone-set'(state, { who, zone }) {
    const character = editCharacter(state, who);
    character.bodyZone = zone;
    character.lagSavesInARow = 0;
    if (character.night) character.night = { ...character.night, lag: Math.abs(character.zone - zone) };
    liftModifiers(character, ({ stat }) => stat === 'jet-lag');
  },
  'body-adjusted'(state, { who }) {
    const character = editCharacter(state, who);
    character.bodyZone = character.zone;
    character.lagSavesInARow = 0;
    if (character.night) {
      character.night.lag = 0;
      liftModifiers(character, ({ stat }) => stat === 'jet-lag');
    }
  },
};
