import * as t from 'io-ts';
import { unknownName } from '../basics/names.ts';
import { closed, type Closed } from './closed.ts';

/** One kind of action or event, told from the others by its `type`. */
export function kind<Type extends string, P extends t.Props>(
  type: Type,
  props: P,
): Closed<{ type: t.LiteralC<Type> } & P> {
  return closed({ type: t.literal(type), ...props });
}

type Kind = t.Mixed & { readonly props: { readonly type: { readonly value: string } } };

type AnyKind<K extends Kind> = t.Type<t.TypeOf<K>, unknown> & { readonly kindNames: readonly string[] };

/** Any of several kinds. Unlike `t.union`, it reports only what is wrong with the kind that was meant. */
export function anyKind<K extends Kind>(name: string, kinds: readonly K[]): AnyKind<K> {
  const byType = new Map<unknown, K>(kinds.map((codec) => [codec.props.type.value, codec]));
  const kindNames = kinds.map((codec) => codec.props.type.value);
  const anyOf = new t.Type<t.TypeOf<K>, unknown>(
    `an ${name}`,
    (value): value is t.TypeOf<K> => t.UnknownRecord.is(value) && byType.get(value.type)?.is(value) === true,
    (value, context) => {
      if (!t.UnknownRecord.is(value)) return t.failure(value, context);
      return (
        byType.get(value.type)?.validate(value, context) ??
        t.failure(value, context, unknownName(name, String(value.type), kindNames))
      );
    },
    t.identity,
  );
  return Object.assign(anyOf, { kindNames });
}
