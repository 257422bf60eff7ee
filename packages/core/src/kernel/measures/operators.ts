import type { View } from '../game/game.ts';
import type { Aggregate, Comparator, NumberFunction, Operator } from './syntax.ts';
import { type Evaluator, type Seen } from './watches.ts';

/** The same comparison, with its sides exchanged. */
export const MIRRORED = { '==': '==', '!=': '!=', '<': '>', '<=': '>=', '>': '<', '>=': '<=' } as const;

/** A side of a comparison. A fixed value is given as it is, since calling for it would double what most conditions cost. */
export type Side<A extends number | string> = A | Evaluator<A>;

const valueOf = <A extends number | string>(side: Side<A>, view: View, seen: Seen) =>
  typeof side === 'function' ? side(view, seen) : side;

/** A function of its own for each, so that a condition pays for no call to compare. */
export const COMPARING: Record<
  Comparator,
  <A extends number | string>(left: Evaluator<A>, right: Side<A>) => Evaluator
> = {
  '==': (left, right) => (view, seen) => (left(view, seen) === valueOf(right, view, seen) ? 1 : 0),
  '!=': (left, right) => (view, seen) => (left(view, seen) !== valueOf(right, view, seen) ? 1 : 0),
  '<': (left, right) => (view, seen) => (left(view, seen) < valueOf(right, view, seen) ? 1 : 0),
  '<=': (left, right) => (view, seen) => (left(view, seen) <= valueOf(right, view, seen) ? 1 : 0),
  '>': (left, right) => (view, seen) => (left(view, seen) > valueOf(right, view, seen) ? 1 : 0),
  '>=': (left, right) => (view, seen) => (left(view, seen) >= valueOf(right, view, seen) ? 1 : 0),
};

/** Division by zero gives NaN, which leaves the run out. */
export const OPERATORS: Record<Operator, (left: number, right: number) => number> = {
  '+': (left, right) => left + right,
  '-': (left, right) => left - right,
  '*': (left, right) => left * right,
  '/': (left, right) => (right === 0 ? NaN : left / right),
  min: Math.min,
  max: Math.max,
};

export const NUMBER_FUNCTIONS: Record<NumberFunction, (value: number) => number> = {
  floor: Math.floor,
  ceil: Math.ceil,
  mod: (score) => Math.floor((score - 10) / 2),
};

/** Each starts from `none`, and takes in one person's value after another. */
export const AGGREGATES: Record<
  Aggregate,
  { none: number; isShare: boolean; add: (so: number, value: number) => number }
> = {
  sum: { none: 0, isShare: false, add: (so, value) => so + value },
  count: { none: 0, isShare: false, add: (so, value) => so + Number(value !== 0) },
  any: { none: 0, isShare: true, add: (so, value) => Number(so !== 0 || value !== 0) },
  all: { none: 1, isShare: true, add: (so, value) => Number(so !== 0 && value !== 0) },
};
