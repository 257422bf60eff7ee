import { formatValue } from '@tallystone/core';
import { LOAD_MEASURES, type CellResult, type Figure } from '@tallystone/sim';
import { basisJson, basisOf } from './basis.ts';
import type { ScatterChart } from './chart.ts';
import {
  FIGURE_HEADINGS,
  figureIn,
  figureRows,
  figuresJson,
  skipsNotes,
  type Comparison,
} from './comparison.ts';
import { figuresOf, grouped, plusOrMinus, reachOf } from './figures.ts';
import type { Report } from './report.ts';

type Name = keyof typeof LOAD_MEASURES;
const NAMES = Object.keys(LOAD_MEASURES) as Name[];
const DECIMALS: Partial<Record<Name, number>> = { gold: 0, deaths: 2 };
const WITH_INTERVAL: readonly Name[] = ['changes', 'choices', 'gold', 'deaths'];
const HEADINGS: Partial<Record<Name, string>> = { changes: 'Totals', stepChanges: 'Steps', lines: 'Lines' };

const KEY = [
  'Bookkeeping: the times that someone’s written total changed (Totals) and their step (Steps), and the lines that count on a sheet at its fullest (Lines).',
  'Choices: the times that loot was left behind, swapped for better or thrown away in flight, and that the party slowed down for it.',
];

const systemOf = ({ changes }: CellResult) => formatValue(changes[0]?.value);
const figureOf = (result: CellResult, name: Name) => figureIn(result, NAMES.indexOf(name));

function cellOf(figure: Figure, name: Name): string {
  const [decimals, margin] = [DECIMALS[name] ?? 1, WITH_INTERVAL.includes(name) ? reachOf(figure) : 0];
  return grouped(figure.mean, decimals) + (margin > 0 ? ` ${plusOrMinus(margin, decimals)}` : '');
}

interface Naming {
  /** The system to mark as the reader's own. */
  readonly inForce?: string;
  readonly titleOf?: (system: string) => string;
}

/** Load systems side by side. The comparison's measures are `LOAD_MEASURES`, and then any of the user's. */
export function loadReport(comparison: Comparison, { inForce, titleOf = String }: Naming = {}): Report {
  const labelOf = (result: CellResult) =>
    titleOf(systemOf(result)) + (systemOf(result) === inForce ? ' (yours)' : '');
  const { origin, method, measures, results } = comparison;
  const more = measures.slice(NAMES.length);
  const headings = [
    ...NAMES.map((name) => HEADINGS[name] ?? LOAD_MEASURES[name].label),
    ...more.map(({ label }) => label),
  ];
  const grid = {
    columns: [{ heading: 'System' }, ...headings.map((heading) => ({ heading, right: true }))],
    rows: results.map((result) => [
      labelOf(result),
      ...NAMES.map((name) => cellOf(figureOf(result, name), name)),
      ...more.map(({ isShare }, index) => figuresOf(figureIn(result, NAMES.length + index), isShare).mean),
    ]),
  };
  const hasIntervals = grid.rows.some((row) => row.some((cell) => cell.includes('±')));
  const reading = `Each figure is the mean for a whole campaign${hasIntervals ? ', and ± is its 95% margin' : '. These are too few runs for an interval'}.`;
  const chart: ScatterChart = {
    kind: 'scatter',
    title: 'Choices against bookkeeping',
    isShare: false,
    across: 'Times that a written total changed',
    up: 'Choices over loot',
    points: results.map((result) => ({
      label: labelOf(result),
      isMarked: systemOf(result) === inForce,
      detail: `${grouped(figureOf(result, 'gold').mean, 0)} gp, ${grouped(figureOf(result, 'deaths').mean, 1)} dead`,
      x: figureOf(result, 'changes'),
      y: figureOf(result, 'choices'),
    })),
  };
  const systems = results.map((result) => ({
    system: systemOf(result),
    measures: figuresJson(result, measures),
    skips: result.skips,
  }));
  return {
    title: origin.title,
    basis: basisOf(origin, method, ' under each system, on the same dice'),
    changes: origin.changes,
    sections: [{ charts: [chart], grid, notes: [...KEY, reading, ...skipsNotes(comparison)] }],
    json: { ...basisJson(origin, method), systems },
    csv: [
      ['system', ...FIGURE_HEADINGS],
      ...results.flatMap((result) => figureRows(result, measures).map((row) => [systemOf(result), ...row])),
    ],
  };
}
