import {
  closed,
  list,
  notation,
  problem,
  refined,
  table,
  unknownName,
  withDefault,
  type Area,
  type Checked,
  type Layout,
  type Table,
} from '@tallystone/events';
import * as E from 'fp-ts/lib/Either.js';
import type * as t from 'io-ts';

const AREA = /^([1-9]\d{0,4}) ?[x×] ?([1-9]\d{0,4}) at (-?\d{1,5}) (-?\d{1,5})$/iu;

function parseArea(text: string): E.Either<string, Area> {
  const [, width, height = 0, x = 0, y = 0] = AREA.exec(text.trim())?.map(Number) ?? [];
  return width === undefined
    ? E.left(`"${text}" is not a size and a top left corner in squares, such as 3x2 at 10 4`)
    : E.right({ x, y, width, height });
}

export function formatArea({ x, y, width, height }: Area): string {
  return `${width}x${height} at ${x} ${y}`;
}

const Areas = withDefault(list(notation('an area, such as 3x2 at 10 4', parseArea)), []);

/** Where things are drawn. It has no bearing on play, which goes by the rooms' exits. */
export const WrittenLayout = closed({
  rooms: table(
    'room',
    refined(Areas, (areas) => E.right({ areas })),
  ),
  corridors: Areas,
  doors: Areas,
  secretDoors: Areas,
});

/** Puts the rooms' areas in the order of the dungeon's rooms. */
export function layoutFor(rooms: Table<unknown>, written: t.TypeOf<typeof WrittenLayout>): Checked<Layout> {
  const stray = written.rooms.ids.find((id) => rooms.find(id) === undefined);
  if (stray !== undefined) return problem(unknownName('room', stray, rooms.ids), 'layout', 'rooms', stray);
  const areas = new Map(written.rooms.rows.map((row) => [rooms.find(row.id), row.areas]));
  const missing = rooms.ids.find((id) => !areas.get(id)?.length);
  if (missing !== undefined)
    return problem(
      `the room "${missing}" has no area in the layout; give it one, such as 3x2 at 10 4, or take the layout out`,
      'layout',
      'rooms',
    );
  return E.right({ ...written, rooms: rooms.ids.map((id) => areas.get(id) ?? []) });
}
