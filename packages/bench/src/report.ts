import type { Result } from './race.ts';

const Z_95 = 1.96;
/** Wide enough that honest contenders fall outside it only once in 15,000 comparisons. */
const Z_DISAGREEMENT = 4;

/** The first column is set to the left, and the rest to the right. */
export function printTable(rows: readonly (readonly string[])[]): void {
  const widthOf = (column: number) => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  for (const row of rows) {
    const cells = row.map((cell, column) =>
      column === 0 ? cell.padEnd(widthOf(column)) : cell.padStart(widthOf(column)),
    );
    console.log(cells.join('   '));
  }
}

export function figure(value: number): string {
  return value.toLocaleString('en-US', { maximumSignificantDigits: 3 });
}

function agree(a: Result, b: Result): boolean {
  return Math.abs(a.mean - b.mean) <= Z_DISAGREEMENT * Math.sqrt(a.variance + b.variance);
}

/** Prints rates beside the baseline's. The means are the proof of equal work, so it fails unless they agree. */
export function printRace(results: readonly Result[], baselineName: string, measure: string): void {
  const baseline = results.find(({ name }) => name === baselineName);
  if (baseline === undefined) throw new RangeError(`no contender is named ${baselineName}`);
  const decimals = Math.abs(baseline.mean) < 100 ? 4 : 0;
  printTable([
    ['', 'runs a second', `× ${baselineName}`, 'runs', `${measure} (95%)`],
    ...results.map(({ name, rate, runs, mean, variance }) => [
      name,
      figure(rate),
      figure(rate / baseline.rate),
      runs.toLocaleString('en-US'),
      `${mean.toFixed(decimals)} ± ${(Z_95 * Math.sqrt(variance)).toFixed(decimals)}`,
    ]),
  ]);
  const equal = results.every((a) => results.every((b) => agree(a, b)));
  console.log(equal ? 'Equal work: the means agree.\n' : 'UNEQUAL WORK: the means differ.\n');
  if (!equal) process.exitCode = 1;
}
