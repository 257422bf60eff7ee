import { nameKey, shapeOf, SYNONYMS, type Shape } from '@tallystone/events';
import * as E from 'fp-ts/lib/Either.js';
import * as t from 'io-ts';

/** JSON Schema, draft 7, which is what editors know best. */
export interface Schema {
  readonly [keyword: string]: unknown;
  readonly type?: string | readonly string[];
  readonly enum?: readonly unknown[];
  readonly properties?: Readonly<Record<string, Schema>>;
  readonly additionalProperties?: Schema | false;
}

/** In a `patch`, which is laid over defaults, no key is needed. */
type Use = 'whole' | 'patch';

export function schemaOf(codec: t.Any, use: Use = 'whole'): Schema {
  const shape = shapeOf(codec);
  switch (shape?.is) {
    case undefined:
      return {};
    case 'number':
      return { type: shape.whole ? 'integer' : 'number', minimum: shape.min, maximum: shape.max };
    case 'flag':
      return { enum: [true, false, 'yes', 'no'] };
    case 'text':
      return { type: ['string', 'number'] };
    case 'choice':
      return { enum: shape.words.flatMap(spellingsOf) };
    case 'list':
      return listOf(schemaOf(shape.of, use));
    case 'either':
      return { anyOf: shape.of.map((one) => schemaOf(one, use)) };
    case 'keys':
      return keysSchema(shape, use);
    case 'optional':
      return {
        ...orEmpty(schemaOf(shape.of, use)),
        ...(isPlain(shape.otherwise) && { default: shape.otherwise }),
      };
    case 'as':
      return { ...schemaOf(shape.of, use), ...(codec.name !== shape.of.name && { description: codec.name }) };
    case 'figures':
      return {
        ...schemaOf(shape.of, use),
        additionalProperties: { description: 'a figure for a $name in the text' },
      };
    case 'likenesses': {
      const set = schemaOf(shape.of, 'patch');
      const like = { type: 'string', description: 'the entry whose figures this one starts from' };
      return { ...set, additionalProperties: withProperties(set.additionalProperties || {}, { like }) };
    }
  }
}

function keysSchema({ props, others }: Extract<Shape, { is: 'keys' }>, use: Use): Schema {
  const fields = Object.entries(props);
  const needed = fields.filter(([, codec]) => use === 'whole' && E.isLeft(codec.decode(undefined)));
  return {
    type: 'object',
    properties: Object.fromEntries(
      fields.flatMap(([key, codec]) => spellingsOf(key).map((spelling) => [spelling, schemaOf(codec, use)])),
    ),
    ...(needed.length > 0 && { required: needed.map(([key]) => key) }),
    additionalProperties: others ? schemaOf(others, use) : false,
  };
}

function spellingsOf(word: string): string[] {
  return [word, ...[...SYNONYMS].filter(([, usual]) => usual === nameKey(word)).map(([other]) => other)];
}

const isPlain = (value: unknown) => value !== undefined && typeof value !== 'object';

/** A lone value counts as a list of one. */
export function listOf(element: Schema): Schema {
  return { anyOf: [{ type: 'array', items: element }, element] };
}

/** A key with nothing after it reads as if it were left out. */
export function orEmpty(schema: Schema): Schema {
  if (schema.type !== undefined) return { ...schema, type: [...new Set([schema.type, 'null'].flat())] };
  if (Array.isArray(schema.anyOf)) return { ...schema, anyOf: [...schema.anyOf, { type: 'null' }] };
  return schema.enum ? { ...schema, enum: [...new Set([...schema.enum, null])] } : schema;
}

export function withProperties(schema: Schema, properties: Readonly<Record<string, Schema>>): Schema {
  return { ...schema, properties: { ...schema.properties, ...properties } };
}

/** Adds each default of `document`, and offers the names of its rows. `define` names a schema that rows share. */
export function withDefaults(schema: Schema, document: unknown, define: (row: Schema) => Schema): Schema {
  if (!t.UnknownRecord.is(document)) return { ...schema, default: document };
  const known = schema.properties ?? {};
  const row = schema.additionalProperties && define(schema.additionalProperties);
  const properties = Object.entries(document).flatMap(([key, value]) => {
    const own = known[key] ? withDefaults(known[key], value, define) : row;
    return own ? [[key, own] as const] : [];
  });
  return {
    ...withProperties(schema, Object.fromEntries(properties)),
    ...(row && { additionalProperties: row }),
  };
}
