import type * as t from 'io-ts';
import { closed, optional, withDefault } from '../codec/closed.ts';
import { kind } from '../codec/tagged.ts';
import { Flag, Int, list, Text } from '../codec/values.ts';
import { Ability, Save } from '../notation/abilities.ts';
import { Seat } from './party.ts';

/** Dice as they fell. With the seed and the run, the first five fields are the first die's address. */
export const Roll = closed({
  who: Seat,
  /** The id of the rule that asked for the roll. */
  rule: Text,
  /** The drug, spell or monster concerned, or nothing. */
  about: Text,
  occasion: Int,
  place: Int,
  sides: Int,
  faces: list(Int),
  /** For each face, whether it was read off a real die. */
  typed: list(Flag),
});
export type Roll = t.TypeOf<typeof Roll>;

/** The face that counts in a check. It has two dice only under disadvantage, and then the worse counts. */
export function naturalOf({ faces }: Roll): number {
  return Math.min(...faces);
}

/** One term of a bonus. */
export const Part = closed({ source: Text, about: Text, amount: Int });
export type Part = t.TypeOf<typeof Part>;

const check = { roll: Roll, parts: list(Part), dc: Int, success: Flag };

/** These events are evidence: they show why the next ones happened, and change no state. */
export const rollEvents = [
  kind('rolled', { roll: Roll, plus: Int, times: Int, total: Int }),
  /** `overridden` says that the GM set the DC or the result. */
  kind('saved', { ...check, save: Save, overridden: Flag }),
  kind('checked', { ...check, ability: optional(Ability), overridden: withDefault(Flag, false) }),
  /** A chance such as 2 in 6, which comes up on the lowest `faces`. */
  kind('chanced', { roll: Roll, faces: Int, success: Flag }),
] as const;
