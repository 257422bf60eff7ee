import { overlay, valueAt } from '@tallystone/core';
import { counted } from '@tallystone/events';
import * as E from 'fp-ts/lib/Either.js';
import * as t from 'io-ts';

/** The place after a list's last entry. */
const END = '+';

export const mayLeadIntoList = (key: string) => key === END || /^\d+$/u.test(key);

/** A list of one may be written as its entry alone. A set of keys can have a number for a key, as rooms do. */
export function leadsIntoList(node: unknown, key: string): boolean {
  return key === END || (mayLeadIntoList(key) && (Array.isArray(node) || typeof node === 'string'));
}

/** `node` with `value` at the end of `keys`. Entries count from 1, and a list put in an entry's place is spliced in. */
export function withValueAt(
  node: unknown,
  [key, ...rest]: readonly string[],
  value: unknown,
): E.Either<string, unknown> {
  if (key === undefined) return E.right(overlay(node, value));
  if (!leadsIntoList(node, key)) {
    if (node !== undefined && node !== null && !t.UnknownRecord.is(node))
      return E.left(
        Array.isArray(node)
          ? `"${key}" is not a place in a list; write its number, from 1, or + to add one`
          : `${JSON.stringify(node)} has no "${key}"`,
      );
    const changed = withValueAt(valueAt(node, [key]), rest, value);
    return E.map((inner) => overlay(node, Object.fromEntries([[key, inner]])))(changed);
  }

  const entries: unknown[] = [node ?? []].flat();
  const index = key === END ? entries.length : Number(key) - 1;
  if (key !== END && !(index in entries))
    return E.left(
      `there is no entry ${key}: the list has ${counted(entries.length, 'item')}, counted from 1, and + adds one`,
    );
  const isSpliced = rest.length === 0 && Array.isArray(value) && !Array.isArray(entries[0]);
  return E.map((entry) => entries.toSpliced(index, 1, ...(isSpliced ? value : [entry])))(
    withValueAt(entries[index], rest, value),
  );
}
