import { counted, LIMITS } from '@tallystone/events';
import * as E from 'fp-ts/lib/Either.js';
import { pipe } from 'fp-ts/lib/function.js';
import type { DataFormat } from '../entries/data.ts';
import type { MappedDungeon } from '../entries/dungeon.ts';
import type { Remarker } from '../entries/remarks.ts';

export function tooManySquares(): string {
  return `a map can have ${counted(LIMITS.mapSquares, 'square')} of floor at most`;
}

function whyUnplayable({ rooms, squares }: MappedDungeon): string | undefined {
  if (squares.length > LIMITS.mapSquares) return tooManySquares();
  if (rooms.length > LIMITS.rooms) return `a dungeon can have ${counted(LIMITS.rooms, 'room')} at most`;
  return squares.some(({ room }) => room !== undefined) ? undefined : 'its map has no rooms';
}

/** Makes a format's `read` from a reader of one map. */
export function eachMap(
  read: (value: unknown, remark: Remarker) => E.Either<string, MappedDungeon>,
): DataFormat['read'] {
  return (records, { remarks }) =>
    pipe(
      records,
      E.traverseArray(({ value, place }) =>
        pipe(
          read(value, remarks.at(place)),
          E.filterOrElse(
            (dungeon) => whyUnplayable(dungeon) === undefined,
            (dungeon) => whyUnplayable(dungeon) ?? '',
          ),
          E.mapLeft((message) => ({ place, message })),
        ),
      ),
    );
}
