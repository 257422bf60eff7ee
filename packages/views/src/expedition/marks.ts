import { bandText, expeditionIn, itemNames, spotAt, type View } from '@tallystone/core';
import { type PlaceId, type Room, type Site } from '@tallystone/events';
import { roomAsItStands, type RoomSurvey, type Survey } from '@tallystone/sim';
import { grouped } from '../analysis/figures.ts';

/** How a room is drawn. Every shade is also written out, so the map reads without colour. */
export interface RoomMark {
  readonly seen: boolean;
  readonly partyIsHere: boolean;
  /** From 0 to 1, against the deadliest room and the one with most left in it. */
  readonly deaths: number;
  readonly loot: number;
  readonly note: string;
  readonly details: string;
}

export const classOf = (mark: RoomMark) => (mark.partyIsHere ? 'here' : mark.seen ? undefined : 'unseen');
export const titleOf = (room: Room, mark: RoomMark) => [room.name, mark.details].filter(Boolean).join('\n');
/** The opacity of the shade for deaths. */
export const shadeOf = (mark: RoomMark) => (0.55 * Math.sqrt(mark.deaths)).toFixed(2);

/** An arrow for each way that leaves the level: up for the open air or a level above. */
export function waysOff({ exits, level }: Room, { rooms }: Site): string {
  const changes = exits.map(({ to }) => Math.sign((rooms[to]?.level ?? 0) - level));
  return `${changes.includes(-1) ? ' ↑' : ''}${changes.includes(1) ? ' ↓' : ''}`;
}

function marksOf(
  rooms: readonly RoomSurvey[],
  more: (room: RoomSurvey, place: PlaceId) => Partial<RoomMark>,
): RoomMark[] {
  const most = (key: 'deaths' | 'goldLeft') =>
    rooms.reduce((so, room) => Math.max(so, room[key]), Number.MIN_VALUE);
  const [deadliest, richest] = [most('deaths'), most('goldLeft')];
  return rooms.map((room, place) => {
    const notes = [
      room.deaths >= 0.005 && `† ${grouped(room.deaths)}`,
      room.goldLeft >= 0.5 && `${grouped(room.goldLeft, 0)} gp`,
    ];
    return {
      seen: room.seen > 0,
      partyIsHere: false,
      deaths: room.deaths / deadliest,
      loot: room.goldLeft / richest,
      note: notes.filter(Boolean).join(' · '),
      details: '',
      ...more(room, place),
    };
  });
}

/** A batch's mean deaths and abandoned treasure. */
export function marksOfSurvey({ rooms }: Survey): RoomMark[] {
  return marksOf(rooms, ({ seen }) => ({ details: `Seen in ${grouped(100 * seen, 0)}% of runs.` }));
}

/** One moment of one run: where the party is, who has died where, and what lies where. */
export function marksOfMoment(view: View): RoomMark[] {
  const expedition = expeditionIn(view.state);
  const rooms = expedition.site.rooms.map((_, place) => roomAsItStands(view, place));
  return marksOf(rooms, (_, place) => {
    const spot = spotAt(expedition, place);
    const partyIsHere = place === expedition.place;
    const lying = itemNames(
      [...(partyIsHere ? view.state.ground : (spot?.pile ?? [])), ...(spot?.hoard ?? [])],
      view.rules,
    );
    const foes = spot?.foes ? [bandText(spot.foes)] : [];
    return { partyIsHere, details: [...foes, ...lying].join(', ') };
  });
}
