import { counted } from '@tallystone/events';
import {
  PROFILE,
  type Card,
  type CellFigure,
  type OutcomeKey,
  type Profile,
  type StoryKey,
  type StoryRow,
} from '@tallystone/sim';
import { MOST_LINES, type Chart } from '../chart.ts';
import { grouped, NO_FIGURE } from '../figures.ts';
import type { ReportSection } from '../report.ts';
import { realMarkNote, variantsTable } from '../variants-table.ts';
import { brief, FIGHT_NOTE, marginOf, OUTCOMES, STORIES, USER_NOTE } from './wording.ts';

type Story = Card['stories'][number];

const SAVE = 'Save bonus';
const outcomesOf = (row: StoryRow | undefined) =>
  Object.entries(row?.outcomes ?? {}) as [OutcomeKey, CellFigure][];
const storyOf = ({ stories }: Card, key: StoryKey) => stories.find((story) => story.key === key);
export const usualRow = (story: Story | undefined) =>
  story?.rows.find(({ save }) => save === PROFILE.usualSave);

/** The cards side by side, at the usual save bonus. */
export function glanceSection(cards: readonly Card[]): ReportSection {
  const stories = new Map(cards.flatMap((card) => card.stories.map((story) => [story.key, story] as const)));
  const rows = [...stories.keys()].flatMap((key) => {
    const own = cards.map((card) => usualRow(storyOf(card, key)));
    const inAWeek = own.flatMap((row) => figureCells(row?.byDose?.[PROFILE.doses.indexOf(7)], 'addicted'));
    return [
      ...(own.some((row) => row?.byDose) ? [['Addicted in a week', ...inAWeek]] : []),
      ...[...new Set(own.flatMap((row) => outcomesOf(row).map(([outcome]) => outcome)))].map((outcome) => [
        OUTCOMES[outcome].label,
        ...own.flatMap((row) => figureCells(row?.outcomes[outcome], outcome)),
      ]),
    ].map((row, index) => [index === 0 ? STORIES[key].brief : '', ...row]);
  });
  const costs = cards.flatMap(({ price }) => [price === null ? NO_FIGURE : `${grouped(7 * price)} gp`, '']);
  return {
    heading: `At a glance, with saves at +${PROFILE.usualSave}`,
    grid: {
      columns: [{ heading: '' }, { heading: '' }, ...cards.flatMap(({ name }) => figureColumns(name))],
      rows: cards.some(({ price }) => price !== null)
        ? [...rows, ['A dose a day', 'Costs a week', ...costs]]
        : rows,
    },
    notes: [USER_NOTE, 'Each ± is a 95% margin. A figure without one is exact, or never varied.'],
  };
}

const figureColumns = (heading: string) => [
  { heading, right: true },
  { heading: '', joined: true },
];

function figureCells(figure: CellFigure | undefined, outcome: OutcomeKey): string[] {
  const { isShare } = OUTCOMES[outcome];
  return figure ? [brief(figure, isShare), marginOf(figure, isShare)] : [NO_FIGURE, ''];
}

export function fightSection({ runs, cards, unaffected }: Profile): ReportSection {
  const method = { runs, asked: runs };
  const measures = unaffected.flatMap(({ foes }) =>
    [`Beats ${foes}`, `Killed by ${foes}`].map((label) => ({ label, isShare: true })),
  );
  const results = [unaffected, ...cards.map(({ fights }) => fights)].map((fights) => ({
    figures: fights.flatMap(({ wins, dies }) => [wins, dies]),
  }));
  const labels = ['nothing', ...cards.map(({ name }) => name)];
  return {
    heading: 'In a standard fight',
    grid: variantsTable({ method, measures, results }, [{ heading: 'Under', labels, numbers: null }]),
    notes: [FIGHT_NOTE, realMarkNote(method, cards.length * measures.length)],
  };
}

/** One story of one card, at every save bonus. */
export function storySections({ key, rows }: Story): ReportSection[] {
  const outcomes = outcomesOf(rows[0]).map(([outcome]) => outcome);
  const grid = {
    columns: [{ heading: SAVE }, ...outcomes.flatMap((outcome) => figureColumns(OUTCOMES[outcome].label))],
    rows: rows.map((row) => [
      `+${row.save}`,
      ...outcomes.flatMap((outcome) => figureCells(row.outcomes[outcome], outcome)),
    ]),
  };
  return [{ heading: STORIES[key].heading, grid, notes: [STORIES[key].note] }, ...doseSections(rows)];
}

function doseSections(rows: readonly StoryRow[]): ReportSection[] {
  const first = rows[0]?.byDose?.[0];
  if (!first) return [];
  const title = `Addicted by each dose${first.fraction === undefined ? '' : ', exactly'}`;
  const cells = rows.flatMap(({ save, byDose }) =>
    (byDose ?? []).map(({ mean }, index) => ({ x: PROFILE.doses[index] ?? 0, y: `+${save}`, mean })),
  );
  const grid = {
    columns: [
      { heading: SAVE },
      ...PROFILE.doses.map((doses) => ({ heading: counted(doses, 'dose'), right: true })),
    ],
    rows: rows.map(({ save, byDose }) => [
      `+${save}`,
      ...(byDose ?? []).map((figure) => brief(figure, true)),
    ]),
  };
  return [
    { charts: [{ kind: 'heat', title, isShare: true, across: 'Doses', down: SAVE, cells }] },
    { heading: title, grid, isDetail: true },
  ];
}

/** For each story, a chart of each outcome that ever comes about, with a line for each card. */
export function comparingSections(cards: readonly Card[]): ReportSection[] {
  if (cards.length > MOST_LINES) return [];
  const stories = new Map(cards.flatMap((card) => card.stories.map((story) => [story.key, story] as const)));
  return [...stories].map(([key, { rows }]) => {
    const charts = outcomesOf(rows[0]).flatMap(([outcome]): Chart[] => {
      const points = cards.flatMap((card) =>
        (storyOf(card, key)?.rows ?? []).flatMap(({ save, outcomes: { [outcome]: figure } }) =>
          figure ? { ...figure, x: save, series: card.name } : [],
        ),
      );
      const { label: title, isShare } = OUTCOMES[outcome];
      return points.some(({ mean }) => mean > 0)
        ? [{ kind: 'lines', title, isShare, across: SAVE, points }]
        : [];
    });
    return { heading: STORIES[key].heading, charts, caption: STORIES[key].note };
  });
}
