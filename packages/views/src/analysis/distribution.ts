import type { Measure } from '@tallystone/core';
import { exactFigureOf, type Column, type Estimate, type ExactMeasure } from '@tallystone/sim';
import { barsOf, gauge, sparkline, type Bar, type Weighted } from './bars.ts';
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

export function sampledDistribution({ measure, tally }: Column): Distribution {
  const bins = tally.histogram?.bins() ?? [];
  const values = bins.map(({ value, count }) => ({ value, share: count / tally.moments.count }));
  return { measure, estimate: tally.estimate(), values };
}

export function exactDistribution(measure: Measure, exact: ExactMeasure): Distribution {
  const values = exact.values.map(({ value, decimal }) => ({ value, share: decimal }));
  return { measure, estimate: exactFigureOf(exact.mean), values };
}

/** A small histogram between its lowest and highest values, or a gauge for a share. */
export function sketchOf({ measure, estimate, values }: Distribution): string {
  const [first, last] = [values[0], values.at(-1)];
  if (!first || !last) return '';
  if (measure.isShare) return gauge(estimate.mean, TEXT_WIDTH);
  // Only exact odds can say that no run would differ.
  if (first === last) return estimate.runs === undefined ? `always ${grouped(first.value)}` : '';
  return `${grouped(first.value)} ${sparkline(barsOf(values, TEXT_WIDTH))} ${grouped(last.value)}`;
}

/** One chart for all the shares, and a histogram for each number that varies. `baseline` has the same measures. */
export function chartsOf(
  distributions: readonly Distribution[],
  baseline: readonly Distribution[] = [],
): Chart[] {
  const rows = distributions.flatMap(({ measure, estimate, values }, index) =>
    measure.isShare && values.length > 0
      ? [{ label: measure.label, ...estimate, baseline: baseline[index]?.estimate.mean }]
      : [],
  );
  const shares: Chart = { kind: 'intervals', title: 'Chances', isShare: true, ofDifferences: false, rows };
  const histograms = distributions.flatMap((distribution, index) =>
    histogramOf(distribution, baseline[index]),
  );
  return rows.length > 0 ? [shares, ...histograms] : histograms;
}

function histogramOf({ measure, estimate, values }: Distribution, baseline?: Distribution): Chart[] {
  const others = baseline?.values ?? [];
  if (measure.isShare || values.length === 0 || Math.max(values.length, others.length) < 2) return [];
  const bars = barsAlongside(values, others);
  const base = baseline && barsAlongside(others, values);
  return [{ kind: 'histogram', title: measure.label, isShare: false, estimate, bars, baseline: base }];
}

/** Bars whose edges would be the same for `others`. */
function barsAlongside(values: readonly Weighted[], others: readonly Weighted[]): Bar[] {
  const both = [...values, ...others.map(({ value }) => ({ value, share: 0 }))];
  return barsOf(
    both.toSorted((a, b) => a.value - b.value),
    CHART_BARS,
  );
}
