import { parseValue } from '@tallystone/core';
import { formatPrice } from '@tallystone/events';
import * as E from 'fp-ts/lib/Either.js';
import { pipe } from 'fp-ts/lib/function.js';
import { NUMERAL, readNumeral, sum, type Numerals } from './numbers.ts';
import { quote, type Remarker } from './remarks.ts';
import { FOOTNOTE_SIGN, splitAt } from './text.ts';
import { COINS, FEET_IN, POUNDS_IN, STONES_IN, type Units } from './units.ts';

/** What is known of a cell besides its text. */
export interface Cell {
  /** From the header, as in `Weight (kg)`. */
  readonly unit: string | null;
  readonly numerals: Numerals;
  readonly remark: Remarker;
}

/** Turns a cell's text into what a YAML file would have. Null is a cell that says nothing. */
export type Reader = (text: string, cell: Cell) => E.Either<string, unknown>;

/** What tables put where there is nothing to speak of. */
const NOTHING = /^(?:[-–—−]+|none|nil|free|negligible)(?: (?:lbs?|gp)\.?)?$/iu;
const UNKNOWN = /^(?:[-–—−]+|n\/a)$/iu;
const FOOTNOTE = new RegExp(String.raw`\s?${FOOTNOTE_SIGN}{1,3}$`, 'u');
/** A raised digit is an ordinary one when it is pasted: `3 lb.1`. */
const PASTED_FOOTNOTE = /(?<=\d ?[a-z]{2,}\.?)[1-9]$/u;
/** As older books write them: `5 s.p.`. */
const DOTTED_COIN = /(?<![a-z])([cegps])\. ?p\b/gu;
/** What a spreadsheet makes of `1/2`. */
const DATE =
  /^(?:\d{1,4}([./-])\d{1,2}\1\d{1,4}|\d{1,2}[.\s-]+(?:jan|feb|mar|apr|aug|oct)|[a-z]{3}[ -]\d{1,2}$)/iu;

export const isDate = (text: string) => DATE.test(text);

/** Enough for a coin's weight, and few enough to read. */
export const tidy = (value: number) => Number(value.toPrecision(6));

/** Adds up `1 gp 5 sp` or `1-1/2 lb.`. A bare number is in the header's unit, or else the first of `units`. */
function readQuantity(text: string, units: Units, cell: Cell, example: string): E.Either<string, number> {
  let rest = text
    .toLowerCase()
    .replace(FOOTNOTE, '')
    .replaceAll(DOTTED_COIN, '$1p')
    .replace(/ \((?:full|empty|each)\)$/u, '');
  if (PASTED_FOOTNOTE.test(rest)) {
    cell.remark('assumed', `the last digit of ${quote(text)} is taken for a footnote mark`);
    rest = rest.slice(0, -1);
  }
  if (NOTHING.test(rest)) return E.right(0);
  if (isDate(rest))
    return E.left(`${quote(text)} is a date, which a spreadsheet can make of a fraction; write 0.5 for 1/2`);
  const [usual = ''] = units.keys();
  let [total, lastSize] = [0, Infinity];
  do {
    const [numeral] = NUMERAL.exec(rest) ?? [];
    if (numeral === undefined) return E.left(`${quote(text)} is not ${example}`);
    const [tail = '', word] = /^ ?(?:([a-z]+|[#'])\.?,? ?|$)/u.exec(rest.slice(numeral.length)) ?? [];
    if (word === undefined && (rest !== numeral || lastSize < Infinity))
      return E.left(`${quote(text)} is not ${example}`);
    const size = units.get(word ?? cell.unit ?? usual);
    // Each part is in a smaller unit than the last. Anything else is a range, a choice or a slip.
    if (size === undefined || size >= lastSize) return E.left(`${quote(text)} is not ${example}`);
    lastSize = size;
    const count = readNumeral(numeral, cell.numerals, cell.remark);
    if (E.isLeft(count)) return count;
    total += count.right * size;
    rest = rest.slice(numeral.length + tail.length);
  } while (rest !== '');
  return E.right(total);
}

/** A figure that is given in decimals is kept to its last digit. One that was worked out is rounded. */
function measureIn(units: Units, example: string): Reader {
  return (text, cell) =>
    pipe(
      readQuantity(text, units, cell, example),
      E.map((value) => (String(value) === text ? value : tidy(value))),
    );
}

export const weight = measureIn(POUNDS_IN, 'a weight, such as 2 lb. or 1/2 lb.');
export const speed = measureIn(FEET_IN, 'a speed, such as 30 ft.');
export const stones = measureIn(STONES_IN, 'a number of stones');

/** A purse lists its coins in any order. */
export const purse: Reader = (text, cell) =>
  pipe(
    text.split(/(?<=\d ?[a-z]+)[.,;]? (?:and )?(?=\d)/iu),
    E.traverseArray((coins) => readQuantity(coins, COINS, cell, 'money, such as 5 gp 2 sp')),
    E.map((parts) => inWholeCopper(sum(parts), cell.remark)),
  );

export const price: Reader = (text, cell) =>
  pipe(
    readQuantity(text, COINS, cell, 'a price, such as 5 gp or 2 sp'),
    E.map((copper) => inWholeCopper(copper, cell.remark)),
  );

export function inWholeCopper(copper: number, remark: Remarker): string {
  const whole = Math.round(copper);
  if (Math.abs(whole - copper) > 1e-6) remark('assumed', `${tidy(copper)} cp is rounded to ${whole} cp`);
  return formatPrice(whole);
}

/** A dash means no value here, though for a weight it means 0. */
export const orNothing =
  (read: Reader): Reader =>
  (text, cell) =>
    UNKNOWN.test(text) ? E.right(null) : read(text, cell);

/** Also reads `+2`, `DC 13`, `3 doses`, `3rd`, and a score with its modifier: `16 (+3)`. */
export const integer = orNothing((text, { numerals, remark }) => {
  const bare = text.replace(/^dc ?| doses?$|(?<=\d)(?:st|nd|rd|th)$| ?\([+\-−–]?\d+\)$/iu, '');
  const [, minus, numeral = ''] = /^(?:([-−–])|\+)? ?(\d.*)$/u.exec(bare) ?? [];
  if (numeral === '') return E.left(`${quote(text)} is not a number`);
  return pipe(
    readNumeral(numeral, numerals, remark),
    E.map((value) => (minus ? 0 - value : value)),
  );
});

/** `7/12` and `12/7` are both seven left of twelve. */
export function hitPointsLeft(text: string): { readonly left: number; readonly most: number } | null {
  const figures = /^(\d+) ?\/ ?(\d+)$/u.exec(text)?.slice(1).map(Number);
  return figures ? { left: Math.min(...figures), most: Math.max(...figures) } : null;
}

export const hitPoints: Reader = (text, cell) => integer(String(hitPointsLeft(text)?.most ?? text), cell);

/** The first figure of `18 (touch 12)` or `18/12/16`, and the ascending one of `4 [15]`. */
export const armourClass: Reader = (text, cell) =>
  integer(/\[(\d+)\]/u.exec(text)?.[1] ?? text.replace(/(?<=\d) ?[(/,;].*/u, ''), cell);

/** `2 Str, 1 Con` or `Str 2; Con -1`. */
export const abilityPoints: Reader = (text) =>
  pipe(
    NOTHING.test(text) ? [] : splitAt(',;', text.toLowerCase().replaceAll(/[{}]/gu, '')),
    E.traverseArray((part) => {
      const [name, points] = [/[a-z]{3}/u.exec(part)?.[0], /^\D*(\d+)\D*$/u.exec(part)?.[1]];
      return name && points
        ? E.right([name, Number(points)] as const)
        : E.left(`${quote(part)} is not points of an ability, such as 2 Str`);
    }),
    E.map((pairs) => (pairs.length === 0 ? null : Object.fromEntries(pairs))),
  );

/** The first of `80/320` or `50'/100'/150'`. A weapon for melee has none. */
export const range = orNothing((text, cell) => {
  if (/^(?:melee|reach|touch)\b|^[05](?: ?(?:ft\.?|'))?$/iu.test(text)) return E.right(null);
  const [first = '', ...others] = text.split(/ ?\/ ?/u);
  if (others.length > 0) cell.remark('assumed', `the first of its ranges, ${quote(text)}, is its increment`);
  return speed(first.replace(/^\d+ ?['’]?[-–](?=\d)/u, '').replace('’', "'"), cell);
});

const DICE = /^(\d*d\d+(?: ?[+\-−–] ?\d+)?)(?![\dx×]|d\d)(.*)$/u;
const REAL_DIE = /d(?:[2-68]|1[02]|20|100)$/u;

/** The first dice of `1d8 slashing`, `1d8 (1d10)` or `1d6/1d6`. */
export const damage = orNothing((text, { remark }) => {
  const written = text.toLowerCase().replace(FOOTNOTE, '');
  const [, dice, rest = ''] = DICE.exec(written) ?? /^(\d+)( [a-z ]{3,})$/u.exec(written) ?? [];
  if (dice === undefined || /^ ?[x×*] ?\d+$/u.test(rest)) return E.right(written);
  const hasMark = /d\d+$/u.test(dice) && !REAL_DIE.test(dice) && REAL_DIE.test(dice.slice(0, -1));
  const kept = hasMark ? dice.slice(0, -1) : dice;
  if (hasMark) remark('assumed', `the last digit of ${quote(text)} is taken for a footnote mark`);
  else if (/\d/u.test(rest)) remark('assumed', `its damage of ${quote(text)} is taken as ${kept}`);
  return E.right(kept.replace(/[−–]/u, '-'));
});

export const asWritten: Reader = (text) => E.right(text);
export const word = orNothing((text) => E.right(text.toLowerCase().replace(/(?<=\p{L})\.$/u, '')));

/** In a table of armour, Strength is the score that its wearer needs, and not the rule for a weapon's damage. */
export const strength: Reader = (text, cell) => {
  if (!/\d/u.test(text)) return word(text, cell);
  cell.remark('unused', `the rules have no place for a Strength of ${quote(text)}`);
  return E.right(null);
};
export const flag = orNothing((text) => {
  if (/^(?:y|yes|true|x|1|✓|✔)$/iu.test(text)) return E.right(true);
  return /^(?:n|no|false|0)$/iu.test(text) ? E.right(false) : E.left(`${quote(text)} is not yes or no`);
});

/** Semicolons part a list if it has any, so that a name can have a comma. It may also be written as in YAML. */
function elementsOf(text: string): readonly unknown[] {
  const yaml = text.startsWith('[') ? parseValue(text) : null;
  if (Array.isArray(yaml)) return yaml;
  return NOTHING.test(text) ? [] : splitAt(/[;|]/u.test(text) ? ';|' : ',', text);
}

export const names: Reader = (text) => E.right(elementsOf(text));
