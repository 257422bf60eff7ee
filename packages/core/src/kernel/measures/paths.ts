import { NameIndex, unknownName, usualKey, type Seat } from '@tallystone/events';
import * as E from 'fp-ts/lib/Either.js';
import { View } from '../game/game.ts';
import type { Vocabulary } from '../grammar/vocabulary.ts';
import { isField, type Field, type Fields } from '../status/field.ts';
import { statusRoots } from '../status/status.ts';
import { MeasureError, parseMeasure } from './syntax.ts';

declare module '../grammar/vocabulary.ts' {
  interface Vocabulary {
    /** More words that a path can start with, such as a rule's `self`. */
    readonly locals?: Fields;
  }
}

/** A value of the status: the name of a character or of another root, and the keys under it. */
export interface StatusPath {
  readonly root: string;
  readonly keys: readonly string[];
  readonly field: Field;
}

/** The field of the status that a path such as `Brakka.abilities.con` leads to. */
export function fieldAt(keys: readonly string[], vocabulary: Vocabulary): Field {
  const { root, field } = follow(keys, vocabulary);
  return vocabulary.newcomers?.includes(root) ? onceSeated(field, vocabulary.names.indexOf(root)) : field;
}

/** Reads text that should be one path and nothing more. */
export function readStatusPath(text: string, vocabulary: Vocabulary): E.Either<string, StatusPath> {
  try {
    // A shell takes the quotes from "Old Tom".hp, and a path on its own is clear without them.
    if (!/["“'‘()<>=!]/u.test(text)) return E.right(follow(text.split('.'), vocabulary));
    const { value, given } = parseMeasure(text);
    if (value.op === 'term' && given === null) return E.right(follow(value.keys, vocabulary));
    return E.left('give one path with no comparison, such as Ada.abilities.str');
  } catch (error) {
    if (error instanceof MeasureError) return E.left(error.message);
    throw error;
  }
}

function follow(keys: readonly string[], vocabulary: Vocabulary): StatusPath {
  const locals = Object.entries(vocabulary.locals ?? {}).map(([name, node]) => [name, () => node] as const);
  const roots = new Map<string, () => Field | Fields>([...statusRoots(vocabulary), ...locals]);
  const [first = '', ...rest] = keys;
  const root = new NameIndex([...roots.keys()]).find(first);
  let node: Field | Fields | undefined = root === undefined ? undefined : roots.get(root)?.();
  if (root === undefined || node === undefined)
    throw new MeasureError(unknownName('name', first, [...roots.keys()]));

  const missing = vocabulary.rules.tables.roots[root]?.whyMissing?.(vocabulary);
  if (missing) throw new MeasureError(missing);

  let reached = root;
  const followed: string[] = [];
  for (const key of rest) {
    if (isField(node)) throw new MeasureError(`${reached} is a value, and has no "${key}"`);
    const index: NameIndex = new NameIndex(Object.keys(node));
    const known = index.find(key) ?? index.find(usualKey(key));
    const next: Field | Fields | undefined = known === undefined ? undefined : node[known];
    if (next === undefined)
      throw new MeasureError(`in ${reached}: ${unknownName('key', key, Object.keys(node))}`);
    node = next;
    followed.push(known ?? key);
    reached = `${reached}.${known}`;
  }
  if (isField(node)) return { root, keys: followed, field: node };
  throw new MeasureError(
    `${reached} is not one value; add one of ${Object.keys(node)
      .map((key) => `.${key}`)
      .join(', ')}`,
  );
}

/** Until a newcomer joins, nothing is true of them, and their numbers are left out of `min` and `max`. */
function onceSeated(field: Field, who: Seat): Field {
  const blank = { number: NaN, flag: false, text: '', choice: field.kind === 'choice' && field.choices[0] };
  const read = (view: View) => (who < view.state.characters.length ? field.read(view) : blank[field.kind]);
  return { ...field, read } as Field;
}
