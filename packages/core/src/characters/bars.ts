import type { Bar } from '../engine/targets.ts';
import { hasZeroScore } from './abilities.ts';
import { currentHp } from './health.ts';

/** The dead and the absent are frozen. */
export const unlessPresent: Bar = ({ presence }) => (presence === 'present' ? null : presence);

/** For what only people do: beasts know no sleep, jet lag or drugs. */
export const unlessPerson: Bar = (character, view) =>
  unlessPresent(character, view) ?? (character.sheet.beast ? 'beast' : null);

/** For what a character does, as against what is done to them. */
export const unlessAble: Bar = (character, view) => {
  if (character.presence !== 'present') return character.presence;
  if (character.night !== null) return 'asleep';
  return currentHp(character, view.rules) < 0 || hasZeroScore(character, view.rules) ? 'helpless' : null;
};
