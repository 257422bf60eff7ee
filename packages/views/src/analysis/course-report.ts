import { HomeFor, type Site } from '@tallystone/events';
import { columnOf, type Column } from '@tallystone/sim';
import { figuresOf, grouped } from './figures.ts';
import type { ReportSection } from './report.ts';

const TURNED_BACK: Record<HomeFor, string> = {
  goal: 'with the goal in hand',
  finished: 'with nothing left to see',
  danger: 'from what they dared not face',
  wounds: 'for their wounds',
  death: 'after a death',
  loaded: 'with all that they cared to carry',
  light: 'for want of light',
  food: 'for want of food',
  time: 'when their time was up',
  order: 'on an order',
};

/** How far a batch of expeditions got, why its trips turned back, and the state in which its parties ended. */
export function courseSection(columns: readonly Column[], { goal, rooms }: Site): ReportSection {
  const meanOf = (key: string) => columnOf(columns, key)?.tally.estimate().mean ?? 0;
  const levels = rooms.reduce((deepest, { level }) => Math.max(deepest, level), 1);
  const labels = {
    goalMet: goal !== null && 'The goal is met',
    roomsSeen: `Rooms seen, of ${grouped(rooms.length)}`,
    deepest: levels > 1 && `Deepest level, of ${levels}`,
    fights: 'Fights',
    survivors: 'People alive at the end',
    deathsInTown: meanOf('deathsInTown') > 0 && 'Deaths after coming home',
    addicts: meanOf('addicts') > 0 && 'Addicted at the end',
    weakened: meanOf('weakened') > 0 && 'With ability damage at the end',
  };
  const rows = Object.entries(labels).flatMap(([key, label]) => {
    const column = columnOf(columns, key);
    if (!label || !column) return [];
    const { mean, interval } = figuresOf(column.tally.estimate(), column.measure.isShare);
    return [[label, mean, interval]];
  });

  const trips = meanOf('trips');
  const reasons = HomeFor.words
    .map((cause) => ({ cause, share: meanOf(`turnedBackFor.${cause}`) / trips }))
    .filter(({ share }) => share > 0)
    .toSorted((a, b) => b.share - a.share)
    .map(({ cause, share }) => `${grouped(100 * share, share < 0.1 ? 1 : 0)}% ${TURNED_BACK[cause]}`);
  return {
    heading: 'How far they got, and how they ended',
    grid: {
      columns: [{ heading: 'Measure' }, { heading: 'Mean', right: true }, { heading: '95% interval' }],
      rows,
    },
    notes: reasons.length > 0 ? [`Of all trips, these turned back: ${reasons.join('; ')}.`] : [],
  };
}
