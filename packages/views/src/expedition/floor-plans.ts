import type { PassageKind, PlaceId, Site } from '@tallystone/events';
import { hierarchy, tree } from 'd3-hierarchy';

export const ROOM = { width: 112, height: 44 };
const SPACING: [number, number] = [ROOM.width + 14, ROOM.height + 22];

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** One level, with the top left corner of each room. */
export interface FloorPlan {
  readonly level: number;
  readonly width: number;
  readonly height: number;
  readonly rooms: ReadonlyMap<PlaceId, Point>;
  readonly passages: readonly { readonly from: Point; readonly to: Point; readonly kind: PassageKind }[];
}

/** A dungeon says only what joins what, so each level is drawn as a tree that grows from where one comes in. */
export function floorPlans({ rooms }: Site): FloorPlan[] {
  const entrances = [...rooms.keys()].filter((place) => rooms[place]?.exits.some(({ to }) => to < 0));
  const reachedFrom = new Map<PlaceId, PlaceId | null>(entrances.map((place) => [place, null]));
  for (const place of reachedFrom.keys()) {
    for (const { to } of rooms[place]?.exits ?? []) {
      if (to >= 0 && !reachedFrom.has(to))
        reachedFrom.set(to, rooms[to]?.level === rooms[place]?.level ? place : null);
    }
  }
  const levels = [...new Set(rooms.map(({ level }) => level))].toSorted((a, b) => a - b);
  return levels.map((level) => {
    const places = [...reachedFrom.keys()].filter((place) => rooms[place]?.level === level);
    const top = hierarchy<PlaceId | null>(null, (parent) =>
      places.filter((place) => reachedFrom.get(place) === parent),
    );
    const nodes = tree<PlaceId | null>()
      .nodeSize(SPACING)
      .separation(() => 1)(top)
      .descendants()
      .slice(1);
    const left = Math.min(...nodes.map(({ x }) => x));
    const corners = new Map(nodes.map(({ data, x, y }) => [data ?? 0, { x: x - left, y: y - SPACING[1] }]));
    const passages = [...corners].flatMap(([place, from]) =>
      (rooms[place]?.exits ?? []).flatMap(({ to: other, kind }) => {
        const to = corners.get(other);
        return to && other > place ? [{ from, to, kind }] : [];
      }),
    );
    const farthest = (axis: keyof Point) => Math.max(...[...corners.values()].map((corner) => corner[axis]));
    return {
      level,
      width: farthest('x') + ROOM.width,
      height: farthest('y') + ROOM.height,
      rooms: corners,
      passages,
    };
  });
}
