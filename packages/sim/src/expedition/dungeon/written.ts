import {
  lengthAsCount,
  OUTSIDE_ID,
  spaced,
  supplyOf,
  treasureSupplyOf,
  type Rulebook,
} from '@tallystone/core';
import {
  closed,
  Flag,
  LIMITS,
  list,
  optional,
  OUTSIDE,
  problem,
  refined,
  RolledBand,
  RolledLot,
  table,
  Text,
  unknownName,
  whole,
  withDefault,
  type Checked,
  type Layout,
  type Problem,
  type Room,
  type Site,
  type Supply,
  type Table,
} from '@tallystone/events';
import * as E from 'fp-ts/lib/Either.js';
import { pipe } from 'fp-ts/lib/function.js';
import type * as t from 'io-ts';
import { layoutFor, WrittenLayout } from './layout.ts';
import { Passages, WrittenExit } from './passages.ts';

export type Dungeon = Omit<Site, 'journey' | 'goal'>;

export const UNNAMED_DUNGEON = 'the dungeon';

export const idIn = (rows: Table<unknown>) =>
  refined(Text, (name) =>
    pipe(
      rows.lookUp(name),
      E.map(({ id }) => id),
    ),
  );

/** A dungeon that is written out room by room. */
export function writtenDungeon(rules: Rulebook) {
  const room = closed({
    name: optional(Text),
    level: withDefault(whole(1, LIMITS.dungeonLevels), 1),
    text: optional(Text),
    exits: withDefault(list(WrittenExit), []),
    stocked: withDefault(Flag, false),
    monsters: withDefault(
      list(
        refined(
          RolledBand,
          E.traverseArray((lot: RolledLot) => supplyOf(lot, rules.monsters)),
        ),
      ),
      [],
    ),
    guards: optional(Flag),
    trap: optional(idIn(rules.traps)),
    hoard: withDefault(list(idIn(rules.hoards)), []),
    treasure: withDefault(
      list(
        refined(RolledLot, (lot): E.Either<string, Supply> => {
          const misread = lengthAsCount(lot.name);
          return misread === null ? treasureSupplyOf(lot, rules) : E.left(misread);
        }),
      ),
      [],
    ),
  });
  return closed({
    name: withDefault(Text, UNNAMED_DUNGEON),
    rooms: table('room', withDefault(room, {})),
    layout: optional(WrittenLayout),
  });
}

type Written = t.TypeOf<ReturnType<typeof writtenDungeon>>;

/** Joins the rooms up, and refuses a dungeon that could not be walked. */
export function digDungeon({ name, rooms, layout: drawn }: Written, rules: Rulebook): Checked<Dungeon> {
  if (rooms.ids.length > LIMITS.rooms)
    return problem(`a dungeon can have ${LIMITS.rooms} rooms at most`, 'rooms');
  const passages = new Passages(rooms.ids.length);
  const problems = [...rooms.rows.flatMap(checkContents), ...digPassages(rooms, passages)];
  if (problems.length > 0) return E.left(problems);

  const entrance = [...rooms.ids.keys()].find((place) => passages.between(place, OUTSIDE));
  if (entrance === undefined)
    return problem(`${name} has no way out; add "${OUTSIDE_ID}" to the exits of its entrance`, 'rooms');
  const cutOff = passages.cutOff().map((place) => rooms.ids[place] ?? '');
  if (cutOff.length > 0) {
    return E.left(
      cutOff.map((id) => ({
        path: ['rooms', id],
        message: `the room "${id}" cannot be reached from the entrance`,
      })),
    );
  }

  const speakers = rooms.rows.map(({ monsters }) =>
    monsters.flat().some(({ id }) => !rules.monsters.get(id).mindless && !rules.monsters.get(id).animal),
  );
  const finished = rooms.rows.map(
    ({ id, name: title, level, text, stocked, monsters, guards, trap, hoard, treasure }, place): Room => {
      const exits = passages.exits[place] ?? [];
      return {
        id,
        name: title ?? `the ${spaced(id)}`,
        level,
        text,
        exits,
        stocked,
        monsters: monsters.flat(),
        guards: guards ?? keepsWatch(place, speakers, passages),
        trap,
        hoards: hoard,
        treasure,
      };
    },
  );
  const checked: Checked<Layout | null> = drawn === null ? E.right(null) : layoutFor(rooms, drawn);
  return pipe(
    checked,
    E.map((layout) => ({ name, rooms: finished, entrance, layout })),
  );
}

/** Unless a room says otherwise, those who can talk guard the way to others of their sort in the next room. */
function keepsWatch(place: number, speakers: readonly boolean[], { exits }: Passages): boolean {
  return speakers[place] === true && (exits[place] ?? []).some(({ to }) => speakers[to]);
}

function checkContents({
  id,
  stocked,
  monsters,
  trap,
  hoard,
  treasure,
}: Written['rooms']['rows'][number]): Problem[] {
  const path = ['rooms', id];
  if (id === OUTSIDE_ID)
    return [{ path, message: `"${OUTSIDE_ID}" means the open air, so it cannot name a room` }];
  const furnished = monsters.length > 0 || trap !== null || hoard.length + treasure.length > 0;
  return stocked && furnished
    ? [{ path, message: `the room "${id}" is stocked by the tables, so it cannot list contents too` }]
    : [];
}

/** A passage may be listed at either end, or at both if they agree. */
function digPassages(rooms: Written['rooms'], passages: Passages): Problem[] {
  const placeOf = new Map(rooms.ids.map((id, place) => [id, place]));
  return rooms.rows.flatMap(({ id, exits }, from) =>
    exits.flatMap(({ to: name, feet, kind }, index) => {
      const refuse = (message: string) => [{ path: ['rooms', id, 'exits', String(index)], message }];
      const to = name.toLowerCase() === OUTSIDE_ID ? OUTSIDE : placeOf.get(rooms.find(name) ?? '');
      if (to === undefined) return refuse(unknownName('room', name, [...rooms.ids, OUTSIDE_ID]));
      if (to === from) return refuse(`the room "${id}" cannot lead to itself`);
      if (to === OUTSIDE && kind === 'secret') return refuse('the way outside cannot be a secret door');
      const dug = passages.between(from, to);
      if (!dug) passages.dig(from, to, feet, kind);
      const agrees = !dug || (dug.feet === feet && dug.kind === kind);
      return agrees
        ? []
        : refuse(
            `the passage between "${id}" and "${name}" is given twice, in two ways; list it at one end only`,
          );
    }),
  );
}
