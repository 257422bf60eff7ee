import * as t from 'io-ts';
import { closed, optional } from '../codec/closed.ts';
import { Int, list, oneOf, Text } from '../codec/values.ts';
import { Sheet } from './characters.ts';
import { Lot } from './inventory.ts';
import { Site } from './site.ts';

/** A character as they come to the table. */
export const Member = closed({ sheet: Sheet, gear: list(Lot), addictedTo: list(Text), ac: optional(Int) });
export type Member = t.TypeOf<typeof Member>;

export const DiceMode = oneOf('seeded', 'table');

/** All that a campaign starts from. */
export const Setup = closed({
  title: optional(Text),
  seed: Text,
  /** Which run of a batch this is, from 1. */
  run: Int,
  dice: DiceMode,
  rules: t.UnknownRecord,
  party: list(Member),
  /** Where the expedition goes, if there is one. */
  site: optional(Site),
});
export type Setup = t.TypeOf<typeof Setup>;
