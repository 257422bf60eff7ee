import * as E from 'fp-ts/lib/Either.js';
import * as t from 'io-ts';

/** Something wrong with a document, and the keys that lead to it. */
export interface Problem {
  readonly path: readonly string[];
  readonly message: string;
}

export type Checked<A> = E.Either<readonly Problem[], A>;

/** Decodes a document, and reports all that is wrong with it in words that its author can act on. */
export function decode<A>(codec: t.Decoder<unknown, A>, document: unknown): Checked<A> {
  return E.mapLeft((errors: t.Errors) => errors.map(problemOf))(codec.decode(document));
}

/** Moves problems found in a part of a document to that part's place in the whole. */
export function under(...path: string[]): <A>(checked: Checked<A>) => Checked<A> {
  return E.mapLeft((problems) =>
    problems.map((problem) => ({ ...problem, path: [...path, ...problem.path] })),
  );
}

export function problem(message: string, ...path: string[]): Checked<never> {
  return E.left([{ path, message }]);
}

function problemOf({ context, value, message }: t.ValidationError): Problem {
  const path = context.slice(1).map(({ key }) => key);
  const expected = expectedBy(context);
  if (message !== undefined) return { path, message };
  if (value === undefined) return { path, message: `"${path.at(-1)}" is missing; it should be ${expected}` };
  return { path, message: `expected ${expected}, but found ${shown(value)}` };
}

function expectedBy(context: t.Context): string | undefined {
  const name = context.at(-1)?.type.name;
  return name === t.UnknownRecord.name ? 'a set of keys' : name;
}

function shown(value: unknown): string {
  if (value === null) return 'nothing';
  if (Array.isArray(value)) return 'a list';
  if (typeof value === 'object') return 'a set of keys';
  return typeof value === 'number' ? String(value) : JSON.stringify(value).slice(0, 80);
}

/** For where there is no file, and so no line, to point to. */
export function problemsText(problems: readonly Problem[]): string {
  return problems.map(({ path, message }) => `${path.join('.')}: ${message}`).join('; ');
}

/** The value of something that has been checked before. */
export function unwrap<A>(checked: Checked<A>): A {
  if (E.isRight(checked)) return checked.right;
  throw new RangeError(problemsText(checked.left));
}
