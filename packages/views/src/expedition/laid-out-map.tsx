import type { Area, Layout, Room, Site } from '@tallystone/events';
import { classOf, shadeOf, titleOf, waysOff, type RoomMark } from './marks.ts';

/** In pixels. The smallest rooms are three squares wide, which is enough for a number and a note. */
const SQUARE = 16;
const DOOR_INSET = 4;
const LETTER_WIDTH = 7;
const LINE_HEIGHT = 11;

function pathOf(areas: readonly Area[], inset = 0): string {
  const rectangles = areas.map(({ x, y, width, height }) => {
    const [across, down] = [width * SQUARE - 2 * inset, height * SQUARE - 2 * inset];
    return `M${x * SQUARE + inset} ${y * SQUARE + inset}h${across}v${down}h${-across}z`;
  });
  return rectangles.join('');
}

/** In pixels. */
function boundsOf(areas: readonly Area[]): Area {
  const least = (edge: (area: Area) => number) =>
    SQUARE * areas.reduce((so, area) => Math.min(so, edge(area)), Infinity);
  const [x, y] = [least((area) => area.x), least((area) => area.y)];
  return {
    x,
    y,
    width: -least((area) => -area.x - area.width) - x,
    height: -least((area) => -area.y - area.height) - y,
  };
}

/** A dungeon drawn square by square, as its layout has it. */
export function LaidOutMap({
  site,
  layout,
  marks,
}: {
  site: Site;
  layout: Layout;
  marks: readonly RoomMark[];
}) {
  const bounds = boundsOf([
    ...layout.rooms.flat(),
    ...layout.corridors,
    ...layout.doors,
    ...layout.secretDoors,
  ]);
  const [width, height] = [bounds.width + SQUARE, bounds.height + SQUARE];
  return (
    <figure class="laid-out">
      <svg
        role="img"
        aria-label={`Map of ${site.name}`}
        width={width}
        height={height}
        viewBox={`${bounds.x - SQUARE / 2} ${bounds.y - SQUARE / 2} ${width} ${height}`}
      >
        <path class="corridor" d={pathOf(layout.corridors)} />
        {layout.rooms.map((areas, place) => {
          const [room, mark] = [site.rooms[place], marks[place]];
          return room && mark && <RoomShape room={room} site={site} areas={areas} mark={mark} />;
        })}
        <path class="door" d={pathOf(layout.doors, DOOR_INSET)} />
        <path class="door secret" d={pathOf(layout.secretDoors, DOOR_INSET)} />
      </svg>
    </figure>
  );
}

function RoomShape({
  room,
  site,
  areas,
  mark,
}: {
  room: Room;
  site: Site;
  areas: readonly Area[];
  mark: RoomMark;
}) {
  const { x, y, width, height } = boundsOf(areas);
  const name = room.name.replace(/^(?:the|room) /iu, '').slice(0, Math.max(2, width / LETTER_WIDTH));
  const lines = [name + waysOff(room, site), ...mark.note.split(' · ').filter(Boolean)];
  return (
    <g class={classOf(mark)}>
      <title>{titleOf(room, mark)}</title>
      <path class="floor" d={pathOf(areas)} />
      {mark.deaths > 0 && <path class="blood" d={pathOf(areas)} opacity={shadeOf(mark)} />}
      {mark.loot > 0 && (
        <rect class="loot" x={x} y={y + height - 3} width={(width * mark.loot).toFixed(1)} height="3" />
      )}
      {lines.map((line, index) => (
        <text
          class={index > 0 ? 'note' : undefined}
          x={x + width / 2}
          y={y + height / 2 + LINE_HEIGHT * (index + 0.85 - lines.length / 2)}
        >
          {line}
        </text>
      ))}
    </g>
  );
}
