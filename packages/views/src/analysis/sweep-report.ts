import { formatValue, type Measure } from '@tallystone/core';
import { idlePaths } from '@tallystone/sim';
import { basisJson, basisOf } from './basis.ts';
import {
  differenceCells,
  FIGURE_HEADINGS,
  figureCells,
  figureColumns,
  figureIn,
  figureRows,
  figuresJson,
  skipsNotes,
  withRunsKept,
  type Comparison,
} from './comparison.ts';
import type { Report, ReportSection } from './report.ts';
import { axisValueOf, sweepCharts } from './sweep-charts.ts';

export function sweepReport(comparison: Comparison): Report {
  const { origin, method, measures, results } = comparison;
  const paths = results[0]?.changes.map(({ path }) => path) ?? [];
  const idle = idlePaths(results);
  const cells = results.map((result) => ({
    set: Object.fromEntries(result.changes.map(({ path, value }) => [path, value])),
    measures: figuresJson(result, measures),
    skips: result.skips,
  }));
  const notes = idle.map((path) => `Varying ${path} changed nothing: every measure came out the same.`);
  return {
    title: origin.title,
    basis: basisOf(origin, method, ' of each cell, on the same dice'),
    sections: [
      ...measures.map((measure, column) => sectionOf(comparison, paths, measure, column)),
      { notes: [...notes, ...skipsNotes(comparison)] },
    ],
    json: { ...basisJson(origin, method), cells, changedNothing: idle, notes },
    csv: [
      [...paths, ...FIGURE_HEADINGS],
      ...results.flatMap((result) =>
        figureRows(result, measures).map((row) => [
          ...result.changes.map(({ value }) => axisValueOf(value)),
          ...row,
        ]),
      ),
    ],
  };
}

function sectionOf(
  { results, method }: Comparison,
  paths: readonly string[],
  measure: Measure,
  column: number,
): ReportSection {
  const columns = [
    ...paths.map((heading) => ({ heading })),
    ...figureColumns('Mean', method),
    ...figureColumns('Against the first', method),
  ];
  const rows = results.map((result) => [
    ...result.changes.map(({ value }) => formatValue(value)),
    ...figureCells(figureIn(result, column), measure, method),
    ...differenceCells(figureIn(result, column), measure, method),
  ]);
  const figures = results.map((result) => figureIn(result, column));
  const grid = withRunsKept({ columns, rows }, figures, method);
  return { heading: measure.label, charts: sweepCharts(results, measure, column), grid };
}
