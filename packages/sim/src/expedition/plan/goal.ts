import { parseStack, tablesOf, type Rulebook } from '@tallystone/core';
import { NameIndex, problem, unknownName, type Checked, type Goal, type Room } from '@tallystone/events';
import * as E from 'fp-ts/lib/Either.js';

/** A room's name, `level 3`, or treasure to bring home, such as `crown` or `2000 gp`. */
export function readGoal(text: string | null, rooms: readonly Room[], rules: Rulebook): Checked<Goal | null> {
  if (text === null) return E.right(null);
  const ids = rooms.map(({ id }) => id);
  const id = new NameIndex(ids).find(text);
  const level = /^level[\s-]*(\d+)$/iu.exec(text.trim())?.[1];
  if (id !== undefined || level !== undefined) {
    const places = rooms.flatMap((room, place) =>
      room.id === id || room.level === Number(level) ? [place] : [],
    );
    return places.length > 0
      ? E.right({ rooms: places, item: null, count: 1 })
      : problem(`the dungeon has no level ${level}`);
  }

  const stack = parseStack(text, rules);
  if (E.isLeft(stack)) return problem(unknownName('room or treasure', text, [...ids, ...rules.items.ids]));
  const { item, count } = stack.right;
  if (!rules.items.get(item).treasure)
    return problem(`"${text}" is not treasure; give its item "treasure: true"`);
  const { hoards } = tablesOf(rules);
  const mayHold = (room: Room) =>
    [
      room.treasure,
      ...(room.stocked ? hoards.values() : room.hoards.map((hoard) => hoards.get(hoard) ?? [])),
    ].some((lots) => lots.some((lot) => lot.id === item));
  return rooms.some(mayHold) ? E.right({ rooms: [], item, count }) : problem(`no room holds "${text}"`);
}
