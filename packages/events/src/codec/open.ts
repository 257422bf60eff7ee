import * as E from 'fp-ts/lib/Either.js';
import * as t from 'io-ts';
import { compact } from '../basics/compact.ts';
import { nameKey } from '../basics/names.ts';
import { closed, type Fields } from './closed.ts';
import { entriesOf, withoutKeys } from './likeness.ts';
import { shaped } from './shape.ts';

/** As `closed`, with more keys that users add. `othersOf` reads those, and is given only them. */
export function open<P extends t.Props>(
  props: P,
  other: t.Any,
  othersOf: (written: Readonly<Record<string, unknown>>, context: t.Context) => t.Validation<object>,
): t.Type<Fields<P>, unknown> & { readonly props: P } {
  const known = closed(props);
  const keys = new Set(Object.keys(props).map(nameKey));
  const validate: t.Validate<unknown, Fields<P>> = (written, context) => {
    if (!t.UnknownRecord.is(written)) return known.validate(written, context);
    const own = known.validate(
      Object.fromEntries(entriesOf(written).filter(([key]) => keys.has(nameKey(key)))),
      context,
    );
    const others = othersOf(withoutKeys(written, Object.keys(props)), context);
    if (E.isRight(own) && E.isRight(others)) return t.success(compact({ ...own.right, ...others.right }));
    return t.failures([own, others].flatMap((result) => (E.isLeft(result) ? result.left : [])));
  };
  const codec = new t.Type(known.name, known.is, validate, t.identity);
  return shaped({ is: 'keys', props, others: other }, Object.assign(codec, { props }));
}
