import { OUTSIDE, type PassageKind } from '@tallystone/events';
import { keyOf, type MappedDungeon, type Point, type Square } from '../entries/dungeon.ts';
import { sum } from '../entries/numbers.ts';

/** A long corridor can serve dozens of rooms, and a passage between every two would bury the file. */
export const NEAREST_ROOMS = 6;
/** A way with several of these on it counts as the last. */
const KINDS: readonly PassageKind[] = ['open', 'stairs', 'door', 'secret'];
const STEPS = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
] as const;

export interface Passage {
  /** A room's place in the list, or OUTSIDE. */
  readonly from: number;
  readonly to: number;
  /** From the middle of one room to the middle of the other. */
  readonly squares: number;
  readonly kind: PassageKind;
}

const distance = (a: Point, b: Point) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
const isSecret = ({ kind }: Passage) => kind === 'secret';
const byEase = (a: Passage, b: Passage) => Number(isSecret(a)) - Number(isSecret(b)) || a.squares - b.squares;

/** The ways between a map's rooms, and from its entrances, that cross no other room. */
export function passagesOf({ squares, entrances }: MappedDungeon): {
  passages: Passage[];
  isThinned: boolean;
} {
  const floor = new Floor(squares);
  const inner = [...floor.middles].flatMap(([room, middle]) =>
    floor.waysFrom(middle, room).filter(({ to }) => to > room),
  );
  const kept = thinned(inner);
  const outer = entrances.flatMap((entrance) => {
    const ways = floor.waysFrom(entrance, OUTSIDE).toSorted(byEase);
    const plain = ways.filter((way) => !isSecret(way)).slice(0, NEAREST_ROOMS);
    // The party must be able to get in, so an entrance with only secret doors has its nearest found already.
    return plain.length > 0 ? plain : ways.slice(0, 1).map((way): Passage => ({ ...way, kind: 'door' }));
  });
  const nearestToEach = new Map(
    outer
      .toSorted(byEase)
      .toReversed()
      .map((way) => [way.to, way]),
  );
  return { passages: [...nearestToEach.values(), ...kept], isThinned: kept.length < inner.length };
}

/** Keeps each room's nearest, and whatever else is needed for the same rooms to be reached. */
function thinned(passages: readonly Passage[]): Passage[] {
  const joinedTo = new Map<number, number>();
  const groupOf = (room: number): number => {
    let group = room;
    while (joinedTo.has(group)) group = joinedTo.get(group) ?? group;
    return group;
  };
  const counts = new Map<number, number>();
  return passages.toSorted(byEase).filter(({ from, to }) => {
    const [one, other] = [groupOf(from), groupOf(to)];
    if (one !== other) joinedTo.set(one, other);
    const ranks = [from, to].map((room) => counts.set(room, (counts.get(room) ?? 0) + 1).get(room) ?? 0);
    return one !== other || Math.min(...ranks) <= NEAREST_ROOMS;
  });
}

class Floor {
  /** By room, its square that is nearest to its centre. */
  readonly middles = new Map<number, Square>();
  readonly #squares: ReadonlyMap<string, Square>;
  readonly #neighbours = new Map<Square, Square[]>();

  constructor(squares: readonly Square[]) {
    this.#squares = new Map(squares.map((square) => [keyOf(square), square]));
    for (const square of this.#squares.values()) {
      const beside = STEPS.flatMap(([dx, dy]) => {
        const next = this.#squares.get(keyOf({ x: square.x + dx, y: square.y + dy }));
        const across = dx === 0 ? 'x' : 'y';
        return next && next.axis !== across && square.axis !== across ? [next] : [];
      });
      this.#neighbours.set(square, beside);
    }
    for (const [room, own] of squaresByRoom([...this.#squares.values()])) {
      const [x, y] = (['x', 'y'] as const).map((axis) => sum(own.map((square) => square[axis])) / own.length);
      const centre = { x: x ?? 0, y: y ?? 0 };
      this.middles.set(
        room,
        own.reduce((best, one) => (distance(one, centre) < distance(best, centre) ? one : best)),
      );
    }
  }

  /** The shortest way to each room. One through a secret door counts only if there is no other. */
  waysFrom(point: Point, from: number): Passage[] {
    const start = this.#squares.get(keyOf(point));
    if (start === undefined) return [];
    return [...new Map([...this.#walk(start, from, true), ...this.#walk(start, from, false)]).values()];
  }

  #walk(start: Square, from: number, throughSecretDoors: boolean): Map<number, Passage> {
    const ways = new Map<number, Passage>();
    const reached = new Map([[start, { steps: 0, kind: start.door ?? 'open' }]]);
    for (const [square, { steps, kind }] of reached) {
      const { room: to } = square;
      if (to !== undefined && to !== from) {
        const squares = Math.max(1, steps + distance(square, this.middles.get(to) ?? square));
        if (squares < (ways.get(to)?.squares ?? Infinity)) ways.set(to, { from, to, squares, kind });
        continue;
      }
      for (const next of this.#neighbours.get(square) ?? []) {
        const door = next.door ?? 'open';
        if (reached.has(next) || (door === 'secret' && !throughSecretDoors)) continue;
        reached.set(next, {
          steps: steps + 1,
          kind: KINDS.indexOf(door) > KINDS.indexOf(kind) ? door : kind,
        });
      }
    }
    return ways;
  }
}

export function squaresByRoom(squares: readonly Square[]): Map<number, Square[]> {
  const byRoom = new Map<number, Square[]>();
  for (const square of squares) {
    if (square.room === undefined) continue;
    const own = byRoom.get(square.room) ?? [];
    own.push(square);
    byRoom.set(square.room, own);
  }
  return byRoom;
}
