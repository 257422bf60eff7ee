import type { Measure } from '@tallystone/core';
import type { Chunk } from '@tallystone/sim';
import { orBlank } from './figures.ts';

export function runHeadings(measures: readonly Measure[]): string[] {
  return ['run', ...measures.map(({ label }) => label)];
}

/** A row for each run of a chunk, which may hold more measures than are shown. */
export function runRows(
  { firstRun, runs, values }: Chunk,
  measures: readonly Measure[],
): (number | null)[][] {
  const stride = values.length / runs;
  return Array.from({ length: runs }, (_, row) => [
    firstRun + row,
    ...measures.map((_, column) => orBlank(values[row * stride + column] ?? NaN)),
  ]);
}
