// The browser's build runs under Node too.
import { stringify } from 'csv-stringify/browser/esm/sync';

export type CsvRow = readonly (string | number | null)[];

/** A cell that a spreadsheet would take for a formula stays text. */
export function csvText(rows: readonly CsvRow[]): string {
  return stringify([...rows], { escape_formulas: true });
}
