import type { Measure } from '@tallystone/core';
import { counted } from '@tallystone/events';
import type { CellFigure, CellResult, Compared, Figure } from '@tallystone/sim';
import type { CsvRow } from '@tallystone/sim/csv';
import type { Grid } from '../layout/grid.tsx';
import { basisJson, basisOf, type Method, type Origin } from './basis.ts';
import { precisionNotes, skipsNote } from './batch-report.ts';
import { differenceFigures, figuresOf, grouped, orBlank, REAL_MARK } from './figures.ts';
import { keptNotes } from './left-out.ts';

export interface Comparison extends Compared {
  readonly origin: Origin;
}

/** `noun` is what a cell is called. */
export function comparisonBasis({ origin, method, results, unfinished }: Comparison, noun: string): string[] {
  return [
    ...basisOf(origin, method, ` of each ${noun}, on the same dice`),
    ...(method === 'exact' ? [] : precisionNotes(method.precision)),
    ...(unfinished > 0
      ? [`Stopped after ${grouped(results.length)} of ${counted(results.length + unfinished, noun)}.`]
      : []),
  ];
}

export function comparisonJson({ origin, method, unfinished }: Comparison): Record<string, unknown> {
  return {
    ...basisJson(origin, method),
    ...(method !== 'exact' && { precision: method.precision }),
    ...(unfinished > 0 && { interrupted: true, unfinished }),
  };
}

export const figureIn = ({ figures }: CellResult, column: number) => figures[column] as CellFigure;

/** The columns of a figure. An exact one has no interval. */
export function figureColumns(heading: string, method: Method): Grid['columns'] {
  return [{ heading, right: true }, ...(method === 'exact' ? [] : [{ heading: '95% interval' }])];
}

export function figureCells(figure: Figure, { isShare }: Measure, method: Method): string[] {
  const { mean, interval } = figuresOf(figure, isShare);
  return method === 'exact' ? [mean] : [mean, interval];
}

export function differenceCells({ difference }: CellFigure, { isShare }: Measure, method: Method): string[] {
  const { mean = '', interval = '' } = difference ? differenceFigures(difference, isShare) : {};
  const marked = `${mean}${difference?.real ? REAL_MARK : ' '}`;
  return method === 'exact' ? [marked] : [marked, interval];
}

/** Adds a column for the runs that each row's figure rests on, if `given` left any out. */
export function withRunsKept(grid: Grid, figures: readonly Figure[], method: Method): Grid {
  if (method === 'exact' || figures.every(({ runs }) => runs === method.runs)) return grid;
  return {
    columns: [...grid.columns, { heading: 'Runs kept', right: true }],
    rows: grid.rows.map((row, index) => [...row, grouped(figures[index]?.runs ?? 0)]),
  };
}

export function figuresJson({ figures, texts }: CellResult, measures: readonly Measure[]) {
  return figures.map(({ mean, low, high, runs, noInterval, fraction, difference, byDay }, column) => {
    return {
      measure: texts[column] ?? '',
      label: measures[column]?.label ?? '',
      mean,
      low,
      high,
      runs,
      noInterval,
      fraction,
      difference,
      byDay,
    };
  });
}

export const FIGURE_HEADINGS = [
  'measure',
  'mean',
  'low',
  'high',
  'difference',
  'difference low',
  'difference high',
  'runs',
  'real',
];

/** A row under `FIGURE_HEADINGS`. */
export function figureRow(label: string, figure: CellFigure): CsvRow {
  const { runs = null, difference } = figure;
  const parts = (one?: Figure) => [one?.mean, one?.low, one?.high].map((part) => orBlank(part ?? NaN));
  return [label, ...parts(figure), ...parts(difference), runs, difference ? Number(difference.real) : null];
}

export function figureRows({ figures }: CellResult, measures: readonly Measure[]): CsvRow[] {
  return figures.map((figure, column) => figureRow(measures[column]?.label ?? '', figure));
}

export function leftOutNotes({ measures, results, method }: Comparison): string[] {
  return measures.flatMap((measure, column) =>
    keptNotes(
      measure,
      results.map((result) => figureIn(result, column)),
      method,
    ),
  );
}

export function skipsNotes({ results }: Comparison): string[] {
  const total = (part: 'actions' | 'runs') =>
    results.reduce((sum, { skips }) => sum + (skips?.[part] ?? 0), 0);
  return total('actions') > 0 ? [skipsNote({ actions: total('actions'), runs: total('runs') })] : [];
}
