import type { Measure } from '@tallystone/core';
import type { CellResult } from '@tallystone/sim';
import { MOST_LINES, type Chart } from './chart.ts';
import { figureIn } from './comparison.ts';
import { axesOf, cellLabel } from './sweep-axes.ts';
import { REAL_MARK } from './figures.ts';
import { columnFormat } from './variants-table.ts';

const MOST_BARS = 60;

/** A curve along a number, a grid of two axes, and bars for names. */
export function sweepCharts(results: readonly CellResult[], measure: Measure, column: number): Chart[] {
  const axes = axesOf(results);
  const sizeOf = ({ labels }: (typeof axes)[number]) => new Set(labels).size;
  const [along, ...others] = axes.toSorted(
    (a, b) => Number(b.numbers !== null) - Number(a.numbers !== null) || sizeOf(b) - sizeOf(a),
  );
  if (!along) return [];
  const figures = results.map((result) => figureIn(result, column));
  const { label: title, isShare } = measure;
  const down = others.map(({ heading }) => heading).join(', ');
  const charts: Chart[] = [];

  if (along.numbers && results.length / sizeOf(along) <= MOST_LINES) {
    const { values, unit } = along.numbers;
    const points = figures.map(({ mean, low, high }, cell) => {
      return { mean, low, high, x: values[cell] ?? NaN, series: cellLabel(others, cell) };
    });
    const isNamed = others.every(({ heading }) => heading === 'Variant');
    charts.push({
      kind: 'lines',
      title: isNamed ? title : `${title}, with a line for each ${down}`,
      isShare,
      across: unit ? `${along.heading} (${unit})` : along.heading,
      points,
    });
  } else if (others.length === 0 && results.length <= MOST_BARS) {
    const format = columnFormat(figures, isShare);
    const rows = figures.map((figure, cell) => ({
      ...figure,
      label: along.labels[cell] ?? '',
      text: `${format.mean(figure)}${figure.difference?.real ? REAL_MARK : ''}`,
      isBaseline: results[cell]?.isBaseline,
    }));
    const isNamed = along.heading === 'Variant';
    charts.push({
      kind: 'intervals',
      title: isNamed ? title : `${title}, by ${along.heading}`,
      isShare,
      ofDifferences: false,
      rows,
    });
  }
  // Lines that have names say all that a grid would.
  const isToldByLines = charts.length > 0 && others.every(({ numbers }) => numbers === null);
  if (!isToldByLines) {
    const cells = figures.map(({ mean, difference }, cell) => ({
      mean,
      x: along.labels[cell] ?? '',
      y: cellLabel(others, cell),
      mark: difference?.real ? REAL_MARK : '',
      isBaseline: results[cell]?.isBaseline,
    }));
    charts.push({ kind: 'heat', title, isShare, across: along.heading, down, cells });
  }
  return charts;
}
