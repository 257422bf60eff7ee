import type { Estimate, Measure } from '@tallystone/sim';
import { barsOf, gauge, sparkline, type Weighted } from './bars.ts';
import type { Chart } from './chart.ts';
import { grouped } from './figures.ts';

/** A measure with its values in rising order, whether sampled or exact. */
export interface Distribution {
  readonly measure: Measure;
  readonly estimate: Estimate;
  readonly values: readonly Weighted[];
}

const TEXT_WIDTH = 16;
const CHART_BARS = 40;

/** A small histogram between its lowest and highest values, or a gauge for a share. */
export function sketchOf({ measure, estimate, values }: Distribution): string {
  const [first, last] = [values[0], values.at(-1)];
  if (!first || !last) return '';
  if (measure.isShare) return gauge(estimate.mean, TEXT_WIDTH);
  if (first === last) return `always ${grouped(first.value)}`;
  return `${grouped(first.value)} ${sparkline(barsOf(values, TEXT_WIDTH))} ${grouped(last.value)}`;
}

/** One chart for all the shares, and a histogram for each number that varies. */
export function chartsOf(distributions: readonly Distribution[]): Chart[] {
  const rows = distributions
    .filter(({ measure, values }) => measure.isShare && values.length > 0)
    .map(({ measure, estimate }) => ({ label: measure.label, ...estimate }));
  const shares: Chart = { kind: 'intervals', title: 'Chances', isShare: true, ofDifferences: false, rows };
  const histograms = distributions
    .filter(({ measure, values }) => !measure.isShare && values.length > 1)
    .map(({ measure, estimate: { mean }, values }): Chart => {
      return {
        kind: 'histogram',
        title: measure.label,
        isShare: false,
        mean,
        bars: barsOf(values, CHART_BARS),
      };
    });
  return rows.length > 0 ? [shares, ...histograms] : histograms;
}
