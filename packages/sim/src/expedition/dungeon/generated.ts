import {
  Amount,
  Chance,
  closed,
  LIMITS,
  optional,
  OUTSIDE,
  problem,
  Text,
  whole,
  withDefault,
  type Checked,
  type PassageKind,
  type Room,
} from '@tallystone/events';
import * as E from 'fp-ts/lib/Either.js';
import type * as t from 'io-ts';
import { SetupDice } from './setup-dice.ts';
import { Passages } from './passages.ts';
import { UNNAMED_DUNGEON, type Dungeon } from './written.ts';

/** A new room joins one of the latest few, which gives winding branches rather than a star. */
const REACH = 4;

export const GeneratedDungeon = closed({
  name: withDefault(Text, UNNAMED_DUNGEON),
  /** Keeps the plan the same whatever the scenario's seed. */
  seed: optional(Text),
  levels: withDefault(whole(1, LIMITS.dungeonLevels), 1),
  roomsPerLevel: whole(1, LIMITS.rooms),
  passages: withDefault(Amount, '2d6x10'),
  doors: withDefault(Chance, '2 in 6'),
  secretDoors: withDefault(Chance, '1 in 12'),
  loops: withDefault(Chance, '1 in 6'),
});

/** Draws one plan for a whole batch. Its rooms are stocked anew in each run. */
export function generateDungeon(plan: t.TypeOf<typeof GeneratedDungeon>, seed: string): Checked<Dungeon> {
  const { name, levels, roomsPerLevel } = plan;
  const count = levels * roomsPerLevel;
  if (count > LIMITS.rooms)
    return problem(`a dungeon can have ${LIMITS.rooms} rooms at most, not ${count}`, 'roomsPerLevel');

  const dice = new SetupDice(plan.seed ?? seed, 'dungeon.plan');
  const passages = new Passages(count);
  const dig = (from: number, to: number, kind: PassageKind) =>
    passages.dig(from, to, Math.min(LIMITS.passageFeet, Math.max(1, dice.roll(plan.passages))), kind);
  const ordinary = () => (dice.happens(plan.doors) ? 'door' : 'open');

  // Stairs and the way to them are never behind a secret door, so every level can be found.
  const inPlainSight: number[] = [0];
  dig(0, OUTSIDE, 'open');
  for (let place = 1; place < count; place++) {
    const earlier = place % roomsPerLevel;
    dice.at(1, place);
    if (earlier === 0) {
      dig(place, inPlainSight.at(-1) ?? 0, 'stairs');
      inPlainSight.push(place);
      continue;
    }
    const neighbour = place - 1 - dice.below(Math.min(earlier, REACH));
    const secret = dice.happens(plan.secretDoors);
    dig(place, neighbour, secret ? 'secret' : ordinary());
    if (!secret && inPlainSight.includes(neighbour, -2 * REACH)) inPlainSight.push(place);
    const second = place - 1 - dice.below(Math.min(earlier, 2 * REACH));
    if (dice.happens(plan.loops) && second !== neighbour) dig(place, second, ordinary());
  }

  const rooms = passages.exits.map((exits, place): Room => {
    const level = 1 + Math.floor(place / roomsPerLevel);
    const [id, title] = [`room-${place + 1}`, `room ${place + 1}`];
    return {
      id,
      name: title,
      level,
      text: null,
      exits,
      stocked: true,
      monsters: [],
      guards: false,
      trap: null,
      hoards: [],
      treasure: [],
    };
  });
  return E.right({ name, rooms, entrance: 0, layout: null });
}
