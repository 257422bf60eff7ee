import * as E from 'fp-ts/lib/Either.js';
import { quote, type Remarker } from './remarks.ts';

export const sum = (values: readonly number[]) => values.reduce((total, value) => total + value, 0);

export type DecimalMark = 'point' | 'comma';

/** How a file writes its numbers. If it is only `likely`, each number that could be read otherwise is remarked. */
export interface Numerals {
  readonly mark: DecimalMark | null;
  readonly likely: boolean;
}

/** A number, with any fraction or exponent, at the start of a text. */
export const NUMERAL =
  /^(?:\d*\s?[½¼¾⅓⅔⅛]|(?:\d+[ -])?\d+[/⁄]\d+|\d(?:[.,]\d+)?e[+-]?\d\d?\b|[.,]?\d(?:[\d.,]|[ '’](?=\d{3}))*)/u;

const FRACTION = /^(?:(\d+)[ -])?(\d+)[/⁄](\d+)$/u;
const WRITTEN_WITH: Record<DecimalMark, RegExp> = {
  point: /^(?:[1-9]\d{0,2}(?:[, '’]\d{3})+|\d*)(?:\.\d+)?$/u,
  comma: /^(?:[1-9]\d{0,2}(?:[. '’]\d{3})+|\d*)(?:,\d+)?$/u,
};

function valueWith(mark: DecimalMark, text: string): number | null {
  if (!WRITTEN_WITH[mark].test(text)) return null;
  const [whole = '', decimals = ''] = text.split(mark === 'point' ? '.' : ',');
  return Number(`0${whole.replaceAll(/\D/gu, '')}.${decimals}`);
}

/** The marks of those numbers that can be read in only one way, such as `0,5`. */
export function marksIn(cells: readonly string[]): Set<DecimalMark> {
  const marks = new Set<DecimalMark>();
  for (const cell of cells) {
    const [numeral = '0'] = NUMERAL.exec(cell) ?? [];
    const [point, comma] = [valueWith('point', numeral), valueWith('comma', numeral)];
    if ((point === null) !== (comma === null)) marks.add(point === null ? 'comma' : 'point');
  }
  return marks;
}

export function readNumeral(
  text: string,
  { mark, likely }: Numerals,
  remark: Remarker,
): E.Either<string, number> {
  if (/^[\d.,]+e[+-]?\d\d?$/iu.test(text)) return E.right(Number(text.replace(',', '.')));
  const spelt = text.replace(/\s?[½¼¾⅓⅔⅛]/u, (sign) => ` ${sign.trim().normalize('NFKD')}`).trim();
  const [, whole = '0', above, below] = FRACTION.exec(spelt) ?? [];
  if (Number(below) > 0) return E.right(Number(whole) + Number(above) / Number(below));

  const [point, comma] = [valueWith('point', text), valueWith('comma', text)];
  if (point === null || comma === null || point === comma)
    return E.fromNullable(`${quote(text)} is not a number`)(point ?? comma);
  if (mark === null)
    return E.left(`${quote(text)} could be ${point} or ${comma}; give --decimal point or --decimal comma`);
  const [value, other] = mark === 'point' ? [point, comma] : [comma, point];
  if (likely) remark('assumed', `${quote(text)} is read as ${value}; --decimal comma would make it ${other}`);
  return E.right(value);
}
