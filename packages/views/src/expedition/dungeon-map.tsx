import type { Room, Site } from '@tallystone/events';
import { floorPlans, ROOM, type FloorPlan, type Point } from './floor-plans.ts';
import { LaidOutMap } from './laid-out-map.tsx';
import { classOf, shadeOf, titleOf, waysOff, type RoomMark } from './marks.ts';

/** A map of more rooms than this could not be read. */
const MOST_MAPPED_ROOMS = 400;
const LONGEST_NAME = 15;
const MARGIN = 3;

export const MAP_STYLE = `
.map { display: flex; flex-wrap: wrap; gap: 1rem 2.5rem; align-items: flex-start; }
.map figure { margin: 0; max-width: 100%; break-inside: avoid; }
.map figcaption { font-weight: 600; margin-bottom: 0.4rem; }
.map svg { display: block; max-width: 100%; height: auto; font-size: 12px; }
.map line { stroke: var(--faint); stroke-width: 1.5; }
.map line.secret { stroke-dasharray: 3 4; }
.map text { fill: var(--ink); text-anchor: middle; }
.map .note { font-size: 11px; font-weight: 600; }
.map .floor { fill: var(--panel); stroke: var(--faint); }
.map .blood { fill: var(--bad); }
.map .loot { fill: light-dark(#b8860b, #e3b84a); }
.map .unseen .floor { fill: var(--paper); stroke-dasharray: 3 3; }
.map .unseen text { fill: var(--faint); }
.map .here .floor { stroke: var(--accent); stroke-width: 4; }
.map .corridor { fill: var(--faint); opacity: 0.35; }
.map .door { fill: var(--ink); }
.map .door.secret { fill: var(--paper); stroke: var(--ink); stroke-dasharray: 2 2; }
.map .laid-out .floor { paint-order: stroke; stroke-width: 3; }
.map .laid-out .here .floor { stroke-width: 8; }
.map .laid-out .note { font-size: 10px; }
`;

interface MapProps {
  readonly site: Site;
  readonly marks: readonly RoomMark[];
  /** The only level to draw. A layout is one sheet, and is drawn whole. */
  readonly level?: number;
}

export function DungeonMap({ site, marks, level }: MapProps) {
  if (site.rooms.length > MOST_MAPPED_ROOMS)
    return <p class="faint">The dungeon has too many rooms to draw.</p>;
  return (
    <div class="map">
      {site.layout ? (
        <LaidOutMap site={site} layout={site.layout} marks={marks} />
      ) : (
        floorPlans(site)
          .filter((plan) => plan.level === (level ?? plan.level))
          .map((plan) => <Floor plan={plan} site={site} marks={marks} />)
      )}
    </div>
  );
}

function Floor({ plan, site, marks }: { plan: FloorPlan; site: Site; marks: readonly RoomMark[] }) {
  const [width, height] = [plan.width + 2 * MARGIN, plan.height + 2 * MARGIN];
  const [midX, midY] = [ROOM.width / 2, ROOM.height / 2];
  return (
    <figure>
      <figcaption>Level {plan.level}</figcaption>
      <svg
        role="img"
        aria-label={`Map of level ${plan.level}`}
        width={width}
        height={height}
        viewBox={`${-MARGIN} ${-MARGIN} ${width} ${height}`}
      >
        {plan.passages.map(({ from, to, kind }) => (
          <line class={kind} x1={from.x + midX} y1={from.y + midY} x2={to.x + midX} y2={to.y + midY} />
        ))}
        {[...plan.rooms].map(([place, corner]) => {
          const [room, mark] = [site.rooms[place], marks[place]];
          return room && mark && <RoomBox room={room} site={site} corner={corner} mark={mark} />;
        })}
      </svg>
    </figure>
  );
}

function RoomBox({ room, site, corner, mark }: { room: Room; site: Site; corner: Point; mark: RoomMark }) {
  const name = room.name.replace(/^the /iu, '');
  const { width, height } = ROOM;
  return (
    <g class={classOf(mark)} transform={`translate(${corner.x} ${corner.y})`}>
      <title>{titleOf(room, mark)}</title>
      <rect class="floor" width={width} height={height} rx="4" />
      {mark.deaths > 0 && <rect class="blood" width={width} height={height} rx="4" opacity={shadeOf(mark)} />}
      {mark.loot > 0 && (
        <rect
          class="loot"
          x="2"
          y={height - 6}
          width={((width - 4) * mark.loot).toFixed(1)}
          height="4"
          rx="2"
        />
      )}
      <text x={width / 2} y={mark.note ? 17 : 26}>
        {name.length > LONGEST_NAME ? `${name.slice(0, LONGEST_NAME - 1)}…` : name}
        {waysOff(room, site)}
      </text>
      <text class="note" x={width / 2} y="32">
        {mark.note}
      </text>
    </g>
  );
}
