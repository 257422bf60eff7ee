import { idOf, NameIndex, unknownName } from '@tallystone/events';
import * as E from 'fp-ts/lib/Either.js';
import type { Vocabulary } from '../grammar/vocabulary.ts';
import type { TextKind } from '../status/field.ts';
import { isOrdering, type Comparator } from './syntax.ts';
import { parseTimeOfDay } from './time-of-day.ts';

/** A word as the text field at `path` would have it, or why the two cannot be compared in this way. */
export function textValueOf(
  { path, holds }: { readonly path: string; readonly holds: TextKind },
  op: Comparator,
  word: string,
  vocabulary: Vocabulary,
): E.Either<string, string> {
  if (holds === 'list') return E.left(`${path} is a list, which a measure cannot compare`);
  if (holds === 'time') return timeOf(word, op);
  if (isOrdering(op)) return E.left(withoutOrder(path));
  const ids = holds.ids(vocabulary);
  if (!ids) return E.right(idOf(word));
  return E.fromNullable(unknownName(holds.noun, word, ids))(new NameIndex(ids).find(word));
}

export function withoutOrder(path: string): string {
  return `${path} is a word with no order and no number; compare it with a word, by == or !=`;
}

function timeOf(word: string, op: Comparator): E.Either<string, string> {
  const time = parseTimeOfDay(word);
  if (time === null) return E.left(`"${word}" is not a time of day, such as 18:00, 6pm or noon`);
  if (!isOrdering(op)) return E.right(time === '24:00' ? '00:00' : time);
  return /^midnight$/iu.test(word)
    ? E.left('midnight both starts and ends a day; write 0:00 or 24:00, or use clock.day')
    : E.right(time);
}
