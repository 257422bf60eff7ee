import { dayOf, type Lane } from '@tallystone/core';
import { DAY } from '@tallystone/events';
import type { Timeline } from './timeline.ts';

const WIDTH = 1000;
const HEIGHT = 10;
const DAY_LABELS = 9;

const NAMES: Partial<Record<string, string>> = { lag: 'jet lag' };

export function Days({ timeline }: { readonly timeline: Timeline }) {
  return (
    <div class="days">
      {dayMarks(timeline).map(({ day, place }) => (
        <span style={{ left: `${100 * place}%` }}>Day {day}</span>
      ))}
    </div>
  );
}

export function Bands({ timeline }: { readonly timeline: Timeline }) {
  const { characters } = timeline.campaign.state;
  return (
    <>
      {timeline.course.lanes.map((lane, index, lanes) => (
        <div class="lane">
          <b>{lane.who !== lanes[index - 1]?.who && characters[lane.who]?.sheet.name}</b>
          <span>{NAMES[lane.condition] ?? lane.condition}</span>
          <svg
            class={lane.condition}
            viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
            preserveAspectRatio="none"
            aria-hidden
          >
            <path d={outlineOf(lane, timeline)} />
          </svg>
        </div>
      ))}
      {timeline.course.lanes.length === 0 && (
        <p class="no-lanes faint">Nobody has been buzzed, in withdrawal, tired or jet-lagged.</p>
      )}
    </>
  );
}

/** The worse the condition, the taller. Each column keeps its worst, so a long log makes no longer a path. */
function outlineOf({ condition, changes }: Lane, timeline: Timeline): string {
  const columns = new Float32Array(WIDTH);
  for (const [index, change] of changes.entries()) {
    const next = changes[index + 1];
    const from = Math.min(WIDTH - 1, Math.floor(WIDTH * timeline.placeOf(change)));
    const to = Math.max(from + 1, next ? Math.ceil(WIDTH * timeline.placeOf(next)) : WIDTH);
    for (let x = from; x < to; x++) columns[x] = Math.max(columns[x] ?? 0, change.degree);
  }
  const worst = Math.max(condition === 'fatigue' ? 2 : 1, ...columns);
  const steps = [...columns].map((degree, x) =>
    degree === columns[x - 1] ? '' : `H${x}V${HEIGHT * (1 - degree / worst)}`,
  );
  return `M0 ${HEIGHT}${steps.join('')}H${WIDTH}V${HEIGHT}Z`;
}

/** As many midnights as there is room to name. */
function dayMarks(timeline: Timeline): { day: number; place: number }[] {
  const { times } = timeline.course;
  const marks = [{ day: dayOf(times[0] ?? 0), place: 0 }];
  for (let index = 0; index < timeline.steps; index++) {
    for (let day = dayOf(times[index] ?? 0) + 1; day <= dayOf(times[index + 1] ?? 0); day++) {
      const place = timeline.placeOf({ index, at: (day - 1) * DAY });
      const room = Math.min(place - (marks.at(-1)?.place ?? 0), 2 * (1 - place));
      if (room >= 1 / DAY_LABELS) marks.push({ day, place });
    }
  }
  return marks;
}
