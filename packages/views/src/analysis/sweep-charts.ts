import { formatValue, type Measure } from '@tallystone/core';
import type { CellResult } from '@tallystone/sim';
import type { Chart, AxisValue } from './chart.ts';
import { figureIn } from './comparison.ts';

const MOST_LINES = 6;
const MOST_ROWS = 60;

export const axisValueOf = (value: unknown): AxisValue =>
  typeof value === 'number' ? value : formatValue(value);

/** Lines along a number, a heat map of two paths, and bars for whatever is left. */
export function sweepCharts(results: readonly CellResult[], measure: Measure, column: number): Chart[] {
  const paths = results[0]?.changes.map(({ path }) => path) ?? [];
  const cells = results.map((result) => {
    const { mean, low, high } = figureIn(result, column);
    return { mean, low, high, settings: result.changes.map(({ value }) => axisValueOf(value)) };
  });
  const sizes = paths.map((_, axis) => new Set(cells.map(({ settings }) => settings[axis])).size);
  const isNumeric = (axis: number) => cells.every(({ settings }) => typeof settings[axis] === 'number');
  const [along = 0] = [...paths.keys()].toSorted(
    (a, b) => Number(isNumeric(b)) - Number(isNumeric(a)) || (sizes[b] ?? 0) - (sizes[a] ?? 0),
  );
  const rest = (settings: readonly AxisValue[]) => settings.toSpliced(along, 1).join(', ');
  const across = paths[along] ?? '';
  const others = paths.toSpliced(along, 1).join(', ');
  const { label: title, isShare } = measure;
  const charts: Chart[] = [];

  if (isNumeric(along) && cells.length / (sizes[along] ?? 1) <= MOST_LINES) {
    const points = cells.map(({ settings, ...estimate }) => ({
      ...estimate,
      x: Number(settings[along]),
      series: rest(settings),
    }));
    charts.push({
      kind: 'lines',
      title: others ? `${title}, with a line for each ${others}` : title,
      isShare,
      across,
      points,
    });
  } else if (cells.length <= MOST_ROWS && (paths.length === 1 || !isNumeric(along))) {
    const rows = cells.map(({ settings, ...estimate }) => ({ ...estimate, label: settings.join(', ') }));
    charts.push({
      kind: 'intervals',
      title: `${title}, by ${paths.join(', ')}`,
      isShare,
      ofDifferences: false,
      rows,
    });
  }
  if (paths.length > 1 || charts.length === 0) {
    const placed = cells.map(({ settings, mean }) => ({ mean, x: settings[along] ?? '', y: rest(settings) }));
    charts.push({ kind: 'heat', title, isShare, across, down: others, cells: placed });
  }
  return charts;
}
