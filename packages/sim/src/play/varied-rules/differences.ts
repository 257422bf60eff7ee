import { Table } from '@tallystone/events';

/** The figures that differ between cells in the same way, as a figure and its place in the written rules do. */
export interface Axis {
  /** By cell, which of its values the cell has, from 0. */
  readonly choices: readonly number[];
  readonly count: number;
}

/** Where the same part of several rulebooks differs: as a whole, or in some of its own parts. */
export type Difference =
  | { readonly values: readonly unknown[]; readonly axis: number }
  | { readonly first: object; readonly parts: ReadonlyMap<string, Difference> };

type Parts = Readonly<Record<string, unknown>>;

/** Only these are looked into, since any other object may hold what cannot be seen. */
const SHAPES: readonly unknown[] = [Object.prototype, Array.prototype, Table.prototype];

function partsOf(value: unknown): Parts | null {
  if (typeof value !== 'object' || value === null || !SHAPES.includes(Object.getPrototypeOf(value)))
    return null;
  return value instanceof Table ? { kind: value.kind, rows: value.rows } : (value as Parts);
}

function withParts(like: object, parts: Parts): object {
  if (like instanceof Table) return new Table(parts.kind as string, parts.rows as Table<object>['rows']);
  return parts;
}

/** Null if the values are alike. Any new axis is added to `axes`. */
export function differenceIn(values: readonly unknown[], axes: Axis[]): Difference | null {
  const [first] = values;
  if (values.every((value) => Object.is(value, first))) return null;
  const all = values.map(partsOf);
  const keys = Object.keys(all[0] ?? {});
  const shapeOf = (value: unknown, parts: Parts | null) =>
    parts &&
    Object.getPrototypeOf(value) === Object.getPrototypeOf(first) &&
    JSON.stringify(Object.keys(parts));
  const shape = JSON.stringify(keys);
  if (!all[0] || values.some((value, cell) => shapeOf(value, all[cell] ?? null) !== shape))
    return { values, axis: axisOf(values, axes) };
  const parts = new Map<string, Difference>();
  for (const key of keys) {
    const difference = differenceIn(
      all.map((own) => own?.[key]),
      axes,
    );
    if (difference) parts.set(key, difference);
  }
  return parts.size > 0 ? { first: first as object, parts } : null;
}

function axisOf(values: readonly unknown[], axes: Axis[]): number {
  const distinct = new Map([...new Set(values)].map((value, choice) => [value, choice]));
  const choices = values.map((value) => distinct.get(value) as number);
  const known = axes.findIndex((axis) => axis.choices.every((choice, cell) => choice === choices[cell]));
  return known >= 0 ? known : axes.push({ choices, count: distinct.size }) - 1;
}

/** A new copy of each part that holds a difference, and the first cell's own of the rest. `read` gives what differs. */
export function watchedCopy(
  difference: Difference,
  read: (values: readonly unknown[], axis: number) => unknown,
): unknown {
  if ('axis' in difference) return read(difference.values, difference.axis);
  const own = partsOf(difference.first) as Parts;
  const copy = (Array.isArray(own) ? [...own] : { ...own }) as Record<string, unknown>;
  for (const [key, part] of difference.parts) {
    if ('axis' in part) Object.defineProperty(copy, key, { get: () => watchedCopy(part, read) });
    else copy[key] = watchedCopy(part, read);
  }
  return withParts(difference.first, copy);
}
