// The browser's build runs under Node too.
import { stringify } from 'csv-stringify/browser/esm/sync';

export type CsvRow = readonly (string | number | null)[];

/** Without it, Excel takes UTF-8 for something else. */
export const BYTE_ORDER_MARK = '\uFEFF';

/** A checksum follows it, over the empty last column of an exported table. */
export const CHECKSUM_HEADING = 'tallystone checksum ';

/** The text of a whole file. A cell that a spreadsheet would take for a formula stays text. */
export function csvText(rows: readonly CsvRow[]): string {
  return BYTE_ORDER_MARK + stringify([...rows], { escape_formulas: true });
}
