import * as E from 'fp-ts/lib/Either.js';
import * as t from 'io-ts';
import { LIMITS } from '../basics/limits.ts';
import { NameIndex, nameKey, unknownName } from '../basics/names.ts';
import { shaped } from './shape.ts';

type Entries = Readonly<Record<string, unknown>>;

/** What is written under a key, matched as names are. */
export function fieldOf(written: unknown, key: string): unknown {
  if (!t.UnknownRecord.is(written)) return undefined;
  const wanted = nameKey(key);
  for (const other of Object.keys(written)) if (nameKey(other) === wanted) return written[other];
  return undefined;
}

export function entriesOf(written: unknown): [string, unknown][] {
  return t.UnknownRecord.is(written) ? Object.entries(written) : [];
}

export function withoutKeys(written: Entries, keys: readonly string[]): Entries {
  const unwanted = new Set(keys.map(nameKey));
  return Object.fromEntries(Object.entries(written).filter(([key]) => !unwanted.has(nameKey(key))));
}

/** The model's keys in the model's order, changed where `own` differs, and then the keys that only `own` has. */
function inherit(model: unknown, own: unknown): unknown {
  if (!t.UnknownRecord.is(model) || !t.UnknownRecord.is(own)) return own ?? model;
  const added = withoutKeys(own, Object.keys(model));
  const kept = Object.entries(model).map(([key, value]) => [key, inherit(value, fieldOf(own, key))]);
  return { ...Object.fromEntries(kept), ...added };
}

/** Lets an entry of a set say `like: OTHER`, and so take from it every key but those `notInherited`. */
export function withLikenesses<A>(
  kind: string,
  set: t.Type<A, unknown>,
  notInherited: readonly string[] = [],
): t.Type<A, unknown> {
  const validate: t.Validate<unknown, A> = (written, context) => {
    if (!t.UnknownRecord.is(written)) return t.failure(written, context);
    const names = new NameIndex(Object.keys(written));

    const resolve = (entry: unknown, depth: number): E.Either<string, unknown> => {
      const like = fieldOf(entry, 'like');
      if (like === undefined || !t.UnknownRecord.is(entry)) return E.right(entry);
      if (typeof like !== 'string') return E.left(`"like" takes the name of one ${kind}`);
      const name = names.find(like);
      if (name === undefined) return E.left(`like: ${unknownName(kind, like, names.names)}`);
      if (depth > LIMITS.extendsDepth) return E.left(`"like" leads round in a circle, through "${name}"`);
      return E.map((model: unknown) =>
        inherit(
          t.UnknownRecord.is(model) ? withoutKeys(model, notInherited) : {},
          withoutKeys(entry, ['like']),
        ),
      )(resolve(written[name], depth + 1));
    };

    const entries: [string, unknown][] = [];
    for (const [name, entry] of Object.entries(written)) {
      const resolved = resolve(entry, 0);
      if (E.isLeft(resolved))
        return t.failure(entry, t.appendContext(context, name, set, entry), resolved.left);
      entries.push([name, resolved.right]);
    }
    return set.validate(Object.fromEntries(entries), context);
  };
  return shaped({ is: 'likenesses', of: set }, new t.Type(set.name, set.is, validate, t.identity));
}
