import { formatValue, parseValue } from '@tallystone/core';
import { counted, LIMITS, nameKey, type RuleChange } from '@tallystone/events';
import * as E from 'fp-ts/lib/Either.js';
import { pipe } from 'fp-ts/lib/function.js';

/** A path, and the values that it is to take. */
export interface Axis {
  readonly path: string;
  readonly values: readonly unknown[];
}

const NUMBER = String.raw`[+-]?\d+(?:\.\d+)?`;
const RANGE = new RegExp(
  String.raw`^(${NUMBER})(\s*[a-z]*)\s*\.\.\s*(${NUMBER})(\s*[a-z]*?)\s*(?:(?::|\sby\s)\s*(${NUMBER})[a-z]*)?$`,
  'iu',
);
const TOO_MANY = `a sweep can have ${counted(LIMITS.sweepCells, 'cell')} at most`;

/** Reads `PATH=8..16`, `PATH=100..500:100`, `PATH=4h..8h`, `PATH=a,b`, or ranges and values in one list. */
export function parseAxis(text: string): E.Either<string, Axis> {
  const [, path, written] = /^\s*([^=]*[^=\s])\s*=\s*(\S.*)$/su.exec(text) ?? [];
  const listed = parseValue(`[${written}]`, path);
  if (path === undefined || !Array.isArray(listed) || listed.length === 0)
    return E.left('write PATH=8..16, PATH=100..500:100 or PATH=a,b');
  return pipe(
    listed,
    E.traverseArray(valuesOf),
    E.map((parts) => new Map(parts.flat().map((value) => [formatValue(value), value]))),
    E.map((distinct) => ({ path, values: [...distinct.values()] })),
  );
}

function valuesOf(element: unknown): E.Either<string, readonly unknown[]> {
  if (typeof element !== 'string' || !element.includes('..')) return E.right([element]);
  const [, from, firstUnit = '', to, lastUnit = '', by = '1'] = RANGE.exec(element) ?? [];
  const unit = lastUnit || firstUnit;
  if (from === undefined || (firstUnit.trim() !== '' && firstUnit.trim() !== unit.trim()))
    return E.left(`"${element}" is not a range, such as 8..16, 100..500:100 or 4h..8h`);
  if (Number(by) === 0) return E.left(`"${element}" has a step of 0`);
  const span = Number(to) - Number(from);
  const step = Math.abs(Number(by)) * (span < 0 ? -1 : 1);
  const length = Math.floor(tidy(span / step)) + 1;
  if (length > LIMITS.sweepCells) return E.left(TOO_MANY);
  const numbers = Array.from({ length }, (_, index) => tidy(Number(from) + index * step));
  return E.right(unit.trim() === '' ? numbers : numbers.map((value) => `${value}${unit}`));
}

/** Without it, three steps of 0.1 would not come to 0.3. */
function tidy(value: number): number {
  return Number(value.toFixed(9)) + 0;
}

/** Every combination, with the last axis changing fastest. */
export function combinationsOf(axes: readonly Axis[]): E.Either<string, RuleChange[][]> {
  const keys = axes.map(({ path }) => nameKey(path));
  const twice = axes.find(({ path }, index) => keys.indexOf(nameKey(path)) < index);
  if (twice) return E.left(`${twice.path} is varied twice; put all its values in one list`);
  if (axes.reduce((cells, { values }) => cells * values.length, 1) > LIMITS.sweepCells)
    return E.left(TOO_MANY);
  return E.right(
    axes.reduce<RuleChange[][]>(
      (cells, { path, values }) =>
        cells.flatMap((changes) => values.map((value) => [...changes, { path, value }])),
      [[]],
    ),
  );
}
