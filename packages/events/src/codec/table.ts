import * as E from 'fp-ts/lib/Either.js';
import * as t from 'io-ts';
import { idOf, NameIndex, nameKey, nearestName, unknownName } from '../names.ts';

export type Row<A> = A & { readonly id: string };

/** Things that users name and add to: drugs, races, items. */
export class Table<A> {
  readonly kind: string;
  readonly ids: readonly string[];
  readonly rows: readonly Row<A>[];
  readonly #byId: Map<string, Row<A>>;
  readonly index: NameIndex;

  constructor(kind: string, rows: readonly Row<A>[]) {
    this.kind = kind;
    this.rows = rows;
    this.ids = rows.map(({ id }) => id);
    this.#byId = new Map(rows.map((row) => [row.id, row]));
    this.index = new NameIndex(this.ids);
  }

  has(id: string): boolean {
    return this.#byId.has(id);
  }

  /** The row with an id that has already been checked. */
  get(id: string): Row<A> {
    const row = this.#byId.get(id);
    if (row === undefined) throw new RangeError(unknownName(this.kind, id, this.ids));
    return row;
  }

  /** The id that a person means by `text`, if any. */
  find(text: string): string | undefined {
    return this.index.find(text);
  }

  lookUp(text: string): E.Either<string, Row<A>> {
    const id = this.find(text);
    return id === undefined ? E.left(unknownName(this.kind, text, this.ids)) : E.right(this.get(id));
  }
}

export function table<A extends object>(kind: string, row: t.Type<A, unknown>): t.Type<Table<A>, unknown> {
  const validate: t.Validate<unknown, Table<A>> = (value, context) => {
    if (!t.UnknownRecord.is(value)) return t.failure(value, context);
    const rows = new Map<string, Row<A>>();
    const errors: t.Errors = [];
    for (const [name, written] of Object.entries(value)) {
      const at = t.appendContext(context, name, row, written);
      const reject = (message: string) => errors.push({ value: written, context: at, message });
      const result = row.validate(written, at);
      if (rows.has(nameKey(name))) reject(`the ${kind} "${name}" is given twice`);
      else if (E.isRight(result)) rows.set(nameKey(name), { id: idOf(name), ...result.right });
      else {
        // A few keys under a name that is nearly an existing one are a misspelt change, not a new row.
        const missing = result.left.filter((error) => error.value === undefined).length;
        const meant = nearestName(
          name,
          [...rows.values()].map(({ id }) => id),
        );
        if (missing < 2 || meant === undefined) errors.push(...result.left);
        else
          reject(
            `unknown ${kind} "${name}"; did you mean "${meant}"? A new ${kind} needs ${missingKeys(result.left)}`,
          );
      }
    }
    return errors.length > 0 ? t.failures(errors) : t.success(new Table(kind, [...rows.values()]));
  };
  return new t.Type(
    `a set of ${kind} entries`,
    (value): value is Table<A> => value instanceof Table,
    validate,
    t.identity,
  );
}

function missingKeys(errors: t.Errors): string {
  return errors
    .flatMap(({ value, context }) => (value === undefined ? [context.at(-1)?.key] : []))
    .join(', ');
}
