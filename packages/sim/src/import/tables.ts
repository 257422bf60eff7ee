import { LIMITS } from '@tallystone/events';
import * as E from 'fp-ts/lib/Either.js';
import { pipe } from 'fp-ts/lib/function.js';
import type { Complaint, SourceFile } from '../scenario/yaml-file.ts';
import type { TableKind } from './columns.ts';
import { about, isName, readCells, type Entry } from './entry.ts';
import { headersFor, isPlainlyHeader, remarkUnusedColumns, type Header } from './header.ts';
import { marksIn, type DecimalMark, type Numerals } from './numbers.ts';
import { quote, type Remarker, type Remarks } from './remarks.ts';
import { DELIMITERS, readSheet, type Delimiter, type SheetRow } from './sheet.ts';

export interface TableOptions {
  readonly as?: TableKind | undefined;
  readonly decimal?: DecimalMark | undefined;
}

/** How far down a file its first header is looked for. */
const ROWS_BEFORE_HEADER = 50;
const LISTS = new Set(['gear', 'aliases', 'addictedTo', 'initial', 'secondary', 'withdrawal']);

interface Table {
  readonly header: Header;
  readonly rows: SheetRow[];
}

/** The delimiter under which the file has the best header, if it has one under any. */
export function delimiterOf(file: SourceFile, { as }: TableOptions): Delimiter | undefined {
  const lines = file.text.split('\n').filter((line) => /[\p{L}\d]/u.test(line));
  const scores = DELIMITERS.map((delimiter) => {
    // Each line is tried alone, so that a stray quotation mark further down cannot hide the header.
    const tried = [file.text, ...lines.slice(0, ROWS_BEFORE_HEADER)].flatMap((text) =>
      pipe(
        readSheet({ ...file, text: text.slice(0, LIMITS.lineLength) }, delimiter, 1),
        E.getOrElseW(() => []),
      ),
    );
    return Math.max(0, ...tried.map(({ cells }) => headersFor(cells, as)[0]?.known ?? 0));
  });
  const best = Math.max(...scores);
  return best === 0 ? undefined : DELIMITERS[scores.indexOf(best)];
}

/** A file may hold several tables, one below another, each under its own header. */
export function readTables(
  file: SourceFile,
  delimiter: Delimiter,
  options: TableOptions,
  remarks: Remarks,
): E.Either<Complaint, Entry[]> {
  const rows = readSheet(file, delimiter);
  if (E.isLeft(rows)) return rows;
  const tables: Table[] = [];
  for (const row of rows.right) {
    const place = `${file.name}:${row.line}`;
    if (row.cells.findLastIndex((cell) => cell !== '') >= LIMITS.importColumns)
      return E.left({ place, message: `a table can have ${LIMITS.importColumns} columns at most` });
    const [header, rival] = headersFor(row.cells.slice(0, LIMITS.importColumns), options.as);
    const table = tables.at(-1);
    if (header && (!table || isPlainlyHeader(header))) {
      const choice = `give --as ${header.kind} or --as ${rival?.kind}`;
      if (rival)
        return E.left({
          place,
          message: `this header would suit ${header.kind} or ${rival.kind}; ${choice}`,
        });
      remarkUnusedColumns(header, remarks.at(place));
      tables.push({ header, rows: [] });
    } else if (table) table.rows.push(row);
    else
      remarks.at(place)(
        'unused',
        `${quote(row.cells.find((cell) => cell !== '') ?? '')} stands above the header`,
      );
  }
  const numerals = numeralsOf(tables, delimiter, options);
  return E.right(
    tables.flatMap(({ header, rows: body }) =>
      body.flatMap(({ line, cells }) => readRow(header, cells, numerals, remarks.at(`${file.name}:${line}`))),
    ),
  );
}

/** `1,200` is read like the file's other numbers. Files with semicolons come from locales with either decimal mark. */
function numeralsOf(tables: readonly Table[], delimiter: Delimiter, { decimal }: TableOptions): Numerals {
  if (decimal) return { mark: decimal, likely: false };
  const figures = tables.flatMap(({ header, rows }) =>
    rows.flatMap(({ cells }) => cells.filter((_, index) => header.headings[index]?.column.units)),
  );
  const [mark, rival] = marksIn(figures);
  if (mark) return { mark: rival ? null : mark, likely: false };
  return { mark: delimiter === ';' ? null : 'point', likely: true };
}

function readRow(header: Header, cells: readonly string[], numerals: Numerals, atRow: Remarker): Entry[] {
  const written = header.headings.flatMap((heading, index) => {
    const text = (cells[index] ?? '').replaceAll('\n', LISTS.has(heading?.column.key ?? '') ? '; ' : ' ');
    // A column of row numbers is not a column of ids.
    const isSerial = heading?.column.key === 'id' && /^\d+$/u.test(text);
    return heading && text !== '' && !isSerial ? [{ ...heading, text }] : [];
  });
  const textOf = (key: string) => written.find(({ column }) => column.key === key)?.text;
  const name = textOf('id') ?? textOf('name') ?? '';
  const remark = about(name, atRow);
  const stray = cells.find((cell, index) => cell !== '' && !header.texts[index]);

  if (!isName(name)) {
    const first = quote(cells.find((cell) => cell !== '') ?? '');
    atRow(
      written.length === 0 ? 'unused' : 'left-out',
      `the row with ${first} has no name of 1 to ${LIMITS.nameLength} characters`,
    );
  } else if (cells.slice(header.texts.length).some((cell) => cell !== '')) {
    remark(
      'left-out',
      'its row is left out, having more cells than the header; a cell with the delimiter in it needs quotes',
    );
  } else if (/^(?:sub|grand )?totals?:?$|^sum:?$/iu.test(name)) {
    remark('unused', 'it is taken for a row of totals');
  } else if (written.length === 1 && header.kind !== 'party' && textOf('id') === undefined) {
    remark('unused', 'it has no figures');
  } else {
    if (written.length === 1 && header.known > 1 && header.kind === 'party')
      remark('assumed', 'it has no figures, and is taken for a character with the default ones');
    if (stray !== undefined) remark('unused', `${quote(stray)} has no header above it`);
    const values = readCells(
      written.map((cell) => ({ ...cell, remark })),
      numerals,
    );
    return [{ kind: header.kind, name, values, remark }];
  }
  return [];
}
