import type * as t from 'io-ts';

/** What a codec accepts, as far as an editor can tell without running it. The JSON Schema is made from these. */
export type Shape =
  | { readonly is: 'number'; readonly whole: boolean; readonly min: number; readonly max: number }
  | { readonly is: 'flag' }
  | { readonly is: 'text' }
  | { readonly is: 'choice'; readonly words: readonly string[] }
  | { readonly is: 'list'; readonly of: t.Any }
  | { readonly is: 'either'; readonly of: readonly t.Any[] }
  /** `others` reads every key that is not among `props`. */
  | { readonly is: 'keys'; readonly props: t.Props; readonly others?: t.Any }
  | { readonly is: 'optional'; readonly of: t.Any; readonly otherwise?: unknown }
  /** It accepts what another codec does, or some of that. */
  | { readonly is: 'as'; readonly of: t.Any }
  /** A row that can have more keys, as figures for its `$names`. */
  | { readonly is: 'figures'; readonly of: t.Any }
  /** A set whose entries can say `like: OTHER`. */
  | { readonly is: 'likenesses'; readonly of: t.Any };

export function shaped<Codec extends object>(shape: Shape, codec: Codec): Codec {
  return Object.assign(codec, { shape });
}

export function shapeOf(codec: t.Any): Shape | undefined {
  return (codec as { shape?: Shape }).shape;
}
