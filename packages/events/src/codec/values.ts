import * as E from 'fp-ts/lib/Either.js';
import * as t from 'io-ts';
import { LIMITS } from '../basics/limits.ts';
import { nameKey, unknownName, usualKey } from '../basics/names.ts';
import { shaped } from './shape.ts';

const NUMERAL = /^[+\-−]?\d+(?:\.\d+)?$/u;

function numberWhere(name: string, holds: (value: number) => boolean): t.Type<number, unknown> {
  const is = (value: unknown): value is number => typeof value === 'number' && holds(value);
  return new t.Type<number, unknown>(
    name,
    is,
    (written, context) => {
      const value =
        typeof written === 'string' && NUMERAL.test(written.trim())
          ? Number(written.replace('−', '-'))
          : written;
      // Adding 0 turns −0 into 0, as a trip through JSON would.
      return is(value) ? t.success(value + 0) : t.failure(written, context);
    },
    t.identity,
  );
}

const range = (min: number, max: number) =>
  `from ${min.toLocaleString('en-US')} to ${max.toLocaleString('en-US')}`;

export function whole(min: number, max: number): t.Type<number, unknown> {
  const holds = (value: number) => Number.isInteger(value) && value >= min && value <= max;
  return shaped(
    { is: 'number', whole: true, min, max },
    numberWhere(`a whole number ${range(min, max)}`, holds),
  );
}

export function decimal(min: number, max: number): t.Type<number, unknown> {
  const holds = (value: number) => value >= min && value <= max;
  return shaped({ is: 'number', whole: false, min, max }, numberWhere(`a number ${range(min, max)}`, holds));
}

/** A figure that the engine worked out, which no limit on input bounds. */
export const Int = numberWhere('a whole number', Number.isSafeInteger);
export const Count = whole(0, LIMITS.ruleNumber);
export const Positive = whole(1, LIMITS.ruleNumber);
export const Signed = whole(-LIMITS.ruleNumber, LIMITS.ruleNumber);

const FLAG_WORDS = new Map([
  ...['true', 'yes', 'on'].map((word) => [word, true] as const),
  ...['false', 'no', 'off'].map((word) => [word, false] as const),
]);

export const Flag = shaped(
  { is: 'flag' },
  new t.Type<boolean, unknown>(
    'true or false',
    t.boolean.is,
    (written, context) => {
      const value = typeof written === 'string' ? FLAG_WORDS.get(nameKey(written)) : written;
      return typeof value === 'boolean' ? t.success(value) : t.failure(written, context);
    },
    t.identity,
  ),
);

/** Text. YAML reads `name: 7` as a number, so numbers count. */
export const Text = shaped(
  { is: 'text' },
  new t.Type<string, unknown>(
    'text',
    t.string.is,
    (value, context) =>
      typeof value === 'string' || typeof value === 'number'
        ? t.success(String(value))
        : t.failure(value, context),
    t.identity,
  ),
);

export interface OneOf<Word extends string> extends t.Type<Word, unknown> {
  readonly words: readonly Word[];
}

export function oneOf<const Word extends string>(...words: readonly Word[]): OneOf<Word> {
  const byKey = new Map(words.map((word) => [nameKey(word), word]));
  const exact = new Set<unknown>(words);
  const codec = new t.Type<Word, unknown>(
    `one of ${words.join(', ')}`,
    (value): value is Word => exact.has(value),
    (value, context) => {
      if (typeof value !== 'string') return t.failure(value, context);
      const word = byKey.get(nameKey(value)) ?? byKey.get(usualKey(value));
      return word === undefined
        ? t.failure(value, context, unknownName('choice', value, words))
        : t.success(word);
    },
    t.identity,
  );
  return shaped({ is: 'choice', words }, Object.assign(codec, { words }));
}

/** A list. A lone value counts as a list of one, since people write `addictedTo: snakeweed`. */
export function list<A>(element: t.Type<A, unknown>): t.Type<readonly A[], unknown> {
  const array = t.readonlyArray(element);
  return shaped(
    { is: 'list', of: element },
    new t.Type<readonly A[], unknown>(
      'a list',
      array.is,
      (value, context) => {
        if (value === undefined || value === null) return t.failure(value, context);
        return array.validate(Array.isArray(value) ? value : [value], context);
      },
      t.identity,
    ),
  );
}

/** A value in a notation of its own, such as `3d4 hours`. It is only ever stored as it was written. */
export function notation<A>(name: string, parse: (text: string) => E.Either<string, A>): t.Type<A, unknown> {
  const tooLong = E.left(`expected ${name}, but found over ${LIMITS.lineLength} characters`);
  return refined(Text, (text) => (text.length > LIMITS.lineLength ? tooLong : parse(text)), name);
}

/** Reads on from what `codec` has read; `read` gives the result, or says what is wrong. */
export function refined<A, B>(
  codec: t.Type<A, unknown>,
  read: (value: A) => E.Either<string, B>,
  name = codec.name,
): t.Type<B, unknown> {
  return shaped(
    { is: 'as', of: codec },
    new t.Type<B, unknown>(
      name,
      (_value): _value is B => false,
      (written, context) =>
        E.flatMap(codec.validate(written, context), (value) => {
          const result = read(value);
          return E.isRight(result) ? result : t.failure(written, context, result.left);
        }),
      t.identity,
    ),
  );
}
