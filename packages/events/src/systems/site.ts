import type * as t from 'io-ts';
import { closed, optional, withDefault } from '../codec/closed.ts';
import { Flag, Int, list, oneOf, Text } from '../codec/values.ts';

/** A room's number in the dungeon, from 0, or one of these three. */
export type PlaceId = number;
export const TOWN: PlaceId = -3;
export const ROAD: PlaceId = -2;
export const OUTSIDE: PlaceId = -1;

export const PassageKind = oneOf('open', 'door', 'secret', 'stairs');
export type PassageKind = t.TypeOf<typeof PassageKind>;

export const Exit = closed({ to: Int, feet: Int, kind: PassageKind });
export type Exit = t.TypeOf<typeof Exit>;

/** A lot whose name has been found: `id` is a monster's or an item's. */
export const Supply = closed({
  percent: Int,
  amount: optional(closed({ count: Int, sides: Int, plus: Int, times: Int })),
  id: Text,
});
export type Supply = t.TypeOf<typeof Supply>;

export const Room = closed({
  id: Text,
  name: Text,
  level: Int,
  text: optional(Text),
  /** Every passage is listed at both its ends. */
  exits: list(Exit),
  /** Whether the stocking tables fill it, rather than the four fields below. */
  stocked: Flag,
  monsters: withDefault(list(Supply), []),
  /** Whether its monsters, even at peace, let nobody through. */
  guards: withDefault(Flag, false),
  trap: optional(Text),
  hoards: list(Text),
  treasure: list(Supply),
});
export type Room = t.TypeOf<typeof Room>;

/** A rectangle of a map's squares, from its top left corner. */
const Area = closed({ x: Int, y: Int, width: Int, height: Int });
export type Area = t.TypeOf<typeof Area>;

/** How the dungeon is drawn. `rooms` is in the order of the site's. */
const Layout = closed({
  rooms: list(list(Area)),
  corridors: list(Area),
  doors: list(Area),
  secretDoors: list(Area),
});
export type Layout = t.TypeOf<typeof Layout>;

/** To reach any of some rooms, or to bring home so many of an item. */
export const Goal = closed({ rooms: list(Int), item: optional(Text), count: Int });
export type Goal = t.TypeOf<typeof Goal>;

/** The dungeon, and the way to it. The entrance is the first room with an exit to OUTSIDE. */
export const Site = closed({
  name: Text,
  rooms: list(Room),
  entrance: Int,
  layout: optional(Layout),

  goal: optional(Goal),
  journey: closed({
    /** The time zone that a teleport leads to, or null for none. */
    teleport: optional(Int),
    /** In copper, each way. */
    fare: Int,
    miles: Int,
    terrain: Text,
  }),
});
export type Site = t.TypeOf<typeof Site>;
