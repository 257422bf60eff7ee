import { CsvError, parse } from 'csv-parse/browser/esm/sync';

/** The cells as they are written, or null unless the text is strict CSV with rows of one length. */
export function csvRows(text: string): string[][] | null {
  try {
    return parse(text, { bom: true });
  } catch (error) {
    if (error instanceof CsvError) return null;
    throw error;
  }
}
