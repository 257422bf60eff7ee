import type { Measure } from '@tallystone/core';
import { counted } from '@tallystone/events';
import { FALSE_MARK_RISK, type CellFigure, type CellResult, type Estimate } from '@tallystone/sim';
import type { Grid } from '../layout/grid.tsx';
import type { Method } from './basis.ts';
import { decimalsFor, grouped, NO_FIGURE, plusOrMinus, reachOf, REAL_MARK, signed } from './figures.ts';
import type { SweepAxis } from './sweep-axes.ts';

/** Writes a measure's figures with the same decimals, and no more than their intervals warrant. */
export function columnFormat(figures: readonly Omit<CellFigure, 'differs'>[], isShare: boolean) {
  const [scale, unit] = isShare ? [100, '%'] : [1, ''];
  const differences = figures.flatMap(({ difference }) => difference ?? []);
  const margins = [figures, differences].map((estimates) => Math.max(0, ...estimates.map(reachOf)) * scale);
  const largest = Math.max(0, ...figures.map(({ mean }) => Math.abs(mean * scale) || 0));
  const isUnsure = figures.some(({ noInterval }) => noInterval === 'too-few-runs');
  const least = Math.min(...margins.filter((margin) => margin > 0));
  const isSampled = Number.isFinite(least);
  const isWhole = figures.every(({ mean }) => Number.isInteger(mean) || Number.isNaN(mean));
  const decimals = isSampled
    ? decimalsFor(isShare && least < 1 ? least : least / 3, 1)
    : isWhole
      ? 0
      : decimalsFor(largest, 4);
  /** A chance that would be rounded to never or to always gets the digits that it needs. */
  function written(value: number, mayBeRounded: boolean): string {
    const shown = Number((value * scale).toFixed(decimals));
    const isLost = shown !== value * scale && (shown === 0 || (isShare && shown === 100));
    return grouped(
      value * scale,
      isLost && !mayBeRounded ? decimalsFor(Math.abs(value * scale - shown), 1) : decimals,
    );
  }
  return {
    mean: ({ mean }: Estimate) =>
      Number.isNaN(mean) ? NO_FIGURE : `${written(mean, isSampled && !isShare)}${unit}`,
    difference: ({ mean }: Estimate) => (Number.isNaN(mean) ? NO_FIGURE : signed(written(mean, isSampled))),
    /** What the footer says of the means, if a margin would not be true of them all. */
    caveat: isUnsure ? 'too few runs' : figures.every(({ noInterval }) => noInterval) ? 'never varied' : null,
    margins: margins.map((margin) => (margin > 0 ? plusOrMinus(margin, decimals) : '')),
  };
}

interface Tabled {
  readonly method: Method;
  readonly measures: readonly Pick<Measure, 'label' | 'isShare'>[];
  readonly results: readonly Pick<CellResult, 'figures'>[];
}

/** A row for each cell and a column for each measure, with its mean and its difference from the baseline. */
export function variantsTable({ results, measures, method }: Tabled, axes: readonly SweepAxis[]): Grid {
  const columns = measures.map(({ isShare }, column) => {
    const figures = results.map((result) => result.figures[column] as CellFigure);
    return { figures, format: columnFormat(figures, isShare) };
  });
  const rows = results.map((_, cell) => [
    ...axes.map(({ labels }) => labels[cell] ?? ''),
    ...columns.flatMap(({ figures, format }) => {
      const figure = figures[cell] as CellFigure;
      const { difference } = figure;
      return [
        format.mean(figure),
        difference ? `(${format.difference(difference)})${difference.real ? REAL_MARK : ''}` : '',
      ];
    }),
  ]);
  const margins = columns.flatMap(
    ({
      format: {
        caveat,
        margins: [ofMean = '', ofDifference],
      },
    }) => (caveat ? [caveat, ''] : [ofMean, ofDifference ? `(${ofDifference})` : '']),
  );
  return {
    columns: [
      ...axes.map(({ heading }) => ({ heading })),
      ...measures.flatMap(({ label }) => [
        { heading: label, right: true },
        { heading: '', joined: true },
      ]),
    ],
    rows,
    strong: results.map((result) => [
      ...axes.map(() => false),
      ...result.figures.flatMap(({ difference }) => [false, difference?.real === true]),
    ]),
    ...(method !== 'exact' && {
      footer: [...axes.map((_, axis) => (axis === 0 ? '95% margin' : '')), ...margins],
    }),
  };
}

/** What the mark means among so many differences. */
export function realMarkNote(method: Method, differences: number): string {
  if (method === 'exact') return `${REAL_MARK} marks a real difference: any that is not exactly 0.`;
  const among = differences > 1 ? `any of these ${counted(differences, 'difference')}` : 'it';
  return `${REAL_MARK} marks a real difference: luck alone would mark ${among} at most 1 time in ${1 / FALSE_MARK_RISK}. One with no mark may be nothing, or too small for these runs to show.`;
}
