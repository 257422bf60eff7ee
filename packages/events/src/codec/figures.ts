import * as E from 'fp-ts/lib/Either.js';
import * as t from 'io-ts';
import { nameKey } from '../basics/names.ts';
import { entriesOf, fieldOf, withLikenesses, withoutKeys } from './likeness.ts';
import { shaped } from './shape.ts';
import { table, type Table } from './table.ts';
import { Flag } from './values.ts';

const PLACEHOLDER = /\$([a-z]\w*)/giu;

/** Lets a row use `$name` in its text, for a figure that it has under the key `name`. */
function withFigures<A>(row: t.Type<A, unknown>, ownKeys: readonly string[]): t.Type<A, unknown> {
  const own = new Set(ownKeys.map(nameKey));
  const validate: t.Validate<unknown, A> = (written, context) => {
    if (!t.UnknownRecord.is(written) || !JSON.stringify(written).includes('$'))
      return row.validate(written, context);
    const used = new Set<string>();
    const missing = new Set<string>();
    const figure = (placeholder: string, name: string) => {
      const value = fieldOf(written, name) ?? undefined;
      if (value === undefined || t.UnknownRecord.is(value)) missing.add(name);
      else if (!own.has(nameKey(name))) used.add(name);
      return missing.has(name) ? placeholder : [value].flat().map(String).join(' and ');
    };
    const filled = (node: unknown): unknown => {
      if (typeof node === 'string') return node.replaceAll(PLACEHOLDER, figure).replace(/^\+-/u, '-');
      if (Array.isArray(node)) return node.map(filled);
      return t.UnknownRecord.is(node)
        ? Object.fromEntries(entriesOf(node).map(([key, inner]) => [key, filled(inner)]))
        : node;
    };
    const whole = filled(written) as typeof written;
    const [name] = missing;
    return name === undefined
      ? row.validate(withoutKeys(whole, [...used]), context)
      : t.failure(written, context, `"${name}" is missing; it gives the figure for $${name}`);
  };
  return shaped({ is: 'figures', of: row }, new t.Type(row.name, row.is, validate, t.identity));
}

/** A table whose rows can have figures, and can be `like` another. A `template` is there only for that. */
export function tableWithTemplates<A extends object>(
  kind: string,
  row: t.Type<A, unknown>,
  ownKeys: readonly string[],
): t.Type<Table<A>, unknown> {
  const rows = table(kind, withFigures(row, ownKeys));
  const isTemplate = (entry: unknown) => E.getOrElse(() => false)(Flag.decode(fieldOf(entry, 'template')));
  const validate: t.Validate<unknown, Table<A>> = (written, context) =>
    rows.validate(Object.fromEntries(entriesOf(written).filter(([, entry]) => !isTemplate(entry))), context);
  const real = shaped({ is: 'as', of: rows }, new t.Type(rows.name, rows.is, validate, t.identity));
  return withLikenesses(kind, real, ['name', 'template']);
}
