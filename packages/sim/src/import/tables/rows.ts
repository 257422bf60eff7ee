import { LIMITS } from '@tallystone/events';
import { hitPointsLeft } from '../entries/cells.ts';
import type { Entry } from '../entries/entry.ts';
import { isName } from '../entries/names.ts';
import type { Numerals } from '../entries/numbers.ts';
import { about, quote, type Remarker } from '../entries/remarks.ts';
import { readCells } from '../entries/written-cells.ts';
import type { Header } from './header.ts';

const LISTS = new Set(['gear', 'aliases', 'addictedTo', 'spells', 'initial', 'secondary', 'withdrawal']);

/** A row of a table, before its cells are read. */
export interface NamedRow {
  readonly name: string;
  readonly cells: readonly string[];
  /** The cells that have text and a known column, by the column's key. */
  readonly texts: ReadonlyMap<string, string>;
  readonly traits?: Entry['traits'];
  readonly atRow: Remarker;
}

export function namedRow(header: Header, cells: readonly string[], atRow: Remarker): NamedRow[] {
  const texts = new Map(
    header.headings.flatMap((heading, index) => {
      const key = heading?.column.key ?? '';
      const written = header.coinColumns.includes(index) ? coinsIn(header, cells) : (cells[index] ?? '');
      const text = written.replaceAll('\n', LISTS.has(key) ? '; ' : ' ');
      // A column of row numbers is not a column of ids.
      const isSerial = key === 'id' && /^\d+$/u.test(text);
      return heading && text !== '' && !isSerial ? [[key, text] as const] : [];
    }),
  );
  const name = texts.get('id') ?? texts.get('name') ?? '';
  const [first = '', second] = cells.filter((cell) => cell !== '');

  if (second === undefined && /^(?:\d|[*†‡—]+) /u.test(first) && /[.)]$/u.test(first)) {
    atRow('unused', `${quote(first)} is taken for a footnote`);
  } else if (!isName(name)) {
    atRow(
      texts.size === 0 || second === undefined ? 'unused' : 'left-out',
      `the row with ${quote(first)} has no name of 1 to ${LIMITS.nameLength} characters`,
    );
  } else if (cells.slice(header.texts.length).some((cell) => cell !== '')) {
    about(name, atRow)(
      'left-out',
      'its row is left out, having more cells than the header; a cell with the delimiter in it needs quotes',
    );
  } else if (/^(?:sub|grand )?totals?:?$|^sum:?$/iu.test(name)) {
    about(name, atRow)('unused', 'it is taken for a row of totals');
  } else return [{ name, cells, texts, atRow }];
  return [];
}

/** The cells of a column for each coin as one sum: `5 gold 2 silver`. */
function coinsIn({ texts, coinColumns }: Header, cells: readonly string[]): string {
  return coinColumns
    .filter((index) => !/^[-–—]*$/u.test(cells[index] ?? ''))
    .map((index) => (/\d$/u.test(cells[index] ?? '') ? `${cells[index]} ${texts[index]}` : cells[index]))
    .join(' ');
}

export function hasNoFigures({ texts }: NamedRow): boolean {
  return texts.size === 1 && !texts.has('id');
}

export function entryOf(row: NamedRow, header: Header, numerals: Numerals): Entry[] {
  const { name, cells, texts, traits } = row;
  const { kind, isExported } = header;
  const remark = about(name, row.atRow);
  if (hasNoFigures(row) && kind !== 'party') {
    remark('unused', 'it has no figures');
    return [];
  }
  if (hasNoFigures(row) && header.known > 1)
    remark('assumed', 'it has no figures, and is taken for a character with the default ones');
  const stray = cells.find((cell, index) => cell !== '' && !header.texts[index]);
  if (stray !== undefined) remark('unused', `${quote(stray)} has no header above it`);
  const written = header.headings.flatMap((heading) =>
    heading ? [{ ...heading, text: texts.get(heading.column.key) ?? '', remark }] : [],
  );
  const values = readCells(written, numerals);
  const hp = kind === 'party' && !values.has('wounds') ? hitPointsLeft(texts.get('hp') ?? '') : null;
  if (hp && hp.left < hp.most) {
    values.set('wounds', hp.most - hp.left);
    remark('assumed', `it starts hurt, with ${hp.left} of ${hp.most} hit points`);
  }
  return [{ kind, name, values, traits, isExported, remark }];
}
