import * as E from 'fp-ts/lib/Either.js';
import * as t from 'io-ts';
import { shaped } from './shape.ts';

/**
 * The same codec, which decodes each written object only once: rulesets share whatever they leave unchanged. If
 * the codec reads more of the document than its own part, `dependencies` must give an object that stands for that.
 */
export function decodedOnce<A>(
  codec: t.Type<A, unknown>,
  dependencies: (context: t.Context) => unknown = () => null,
): t.Type<A, unknown> {
  const known = new WeakMap<object, { readonly value: A; readonly on: unknown }>();
  const validate: t.Validate<unknown, A> = (written, context) => {
    if (!t.UnknownRecord.is(written)) return codec.validate(written, context);
    const [before, on] = [known.get(written), dependencies(context)];
    if (before && before.on === on) return t.success(before.value);
    const result = codec.validate(written, context);
    if (E.isRight(result)) known.set(written, { value: result.right, on });
    return result;
  };
  return shaped({ is: 'as', of: codec }, new t.Type(codec.name, codec.is, validate, t.identity));
}
