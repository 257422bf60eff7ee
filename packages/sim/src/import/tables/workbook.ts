// It brings in a spreadsheet library, so it is a subpath of its own: `@tallystone/sim/workbook`.
import { counted, LIMITS } from '@tallystone/events';
import { strFromU8, unzipSync } from 'fflate';
import * as E from 'fp-ts/lib/Either.js';
import readExcelFile from 'read-excel-file/universal';
import type { Complaint } from '../../scenario/yaml-file.ts';
import { sheetRow, type Workbook } from './sheet.ts';

const DAMAGED = 'it cannot be read as an XLSX workbook; save it again as one, or as CSV';
/** The address of a cell that has something in it. */
const FILLED_CELL = /<(?:\w+:)?c\s[^<>]*?\br=["']([A-Z]+)(\d+)["'][^<>]*(?<!\/)>(?!<\/)/gu;
const ROW = /<(?:\w+:)?row\s[^<>]*?\br=["']([^"']*)/gu;
const ROWS_IN_EXCEL = 1_048_576;

/** Reads an XLSX file into rows of text, for `importFiles`. */
export async function readWorkbook(name: string, bytes: Uint8Array): Promise<E.Either<Complaint, Workbook>> {
  try {
    const message = whyTooLarge(bytes);
    if (message !== undefined) return E.left({ place: name, message });
    const sheets = await readExcelFile(new Uint8Array(bytes).buffer);
    return E.right({
      name,
      sheets: sheets.map(({ sheet, data }) => ({
        name: `${name}[${sheet}]`,
        rows: data.flatMap(
          (cells, index) =>
            (cells.some((cell) => cell !== null) && sheetRow(index + 1, cells.map(textOf))) || [],
        ),
      })),
    });
  } catch {
    // Damaged XML makes the library throw errors of any class.
    return E.left({ place: name, message: DAMAGED });
  }
}

/** The library unpacks every part, and fills in every cell up to the last one used, so both are checked first. */
function whyTooLarge(bytes: Uint8Array): string | undefined {
  let unpacked = 0;
  const parts = unzipSync(bytes, {
    filter({ name, originalSize }) {
      if (!/\.xml(?:\.rels)?$/u.test(name)) return false;
      unpacked += originalSize;
      return unpacked <= LIMITS.workbookBytes;
    },
  });
  if (unpacked > LIMITS.workbookBytes)
    return `it unpacks to more than the limit of ${LIMITS.workbookBytes / 1e6} MB; save the sheets that you need as CSV`;
  for (const xml of Object.values(parts).map((part) => strFromU8(part))) {
    for (const [, row] of xml.matchAll(ROW)) if (!(Number(row) <= ROWS_IN_EXCEL)) return DAMAGED;
    for (const [, letters = '', row] of xml.matchAll(FILLED_CELL)) {
      const column = Array.from(letters).reduce((sum, letter) => sum * 26 + parseInt(letter, 36) - 9, 0);
      if (column > LIMITS.importColumns || Number(row) > LIMITS.importLines)
        return `the cell ${letters}${row} is filled, and a sheet can have ${counted(LIMITS.importLines, 'row')} and ${counted(LIMITS.importColumns, 'column')} at most`;
    }
  }
  return undefined;
}

function textOf(value: unknown): string {
  // With an exponent, 1.125 cannot be taken for a thousand and more.
  if (typeof value === 'number') return Number.isInteger(value) ? String(value) : value.toExponential();
  if (typeof value === 'string' || typeof value === 'boolean') return String(value);
  // All that is left is a date, which JSON writes from its year.
  return value === null ? '' : JSON.stringify(value).slice(1, 11);
}
