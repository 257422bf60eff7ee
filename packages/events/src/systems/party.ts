import * as t from 'io-ts';
import { Int } from '../codec/values.ts';

/** A character's place in the party, from 0. The log's header gives the names. */
export const Seat = Int;
export type Seat = number;

/** Who rolls for monsters and the dungeon. */
export const GM: Seat = -1;

export const Who = t.union([t.literal('party'), t.readonlyArray(Seat)]) as t.Type<
  'party' | readonly Seat[],
  unknown
>;
export type Who = t.TypeOf<typeof Who>;
