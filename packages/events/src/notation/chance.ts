import * as E from 'fp-ts/lib/Either.js';
import { LIMITS } from '../basics/limits.ts';
import { notation } from '../codec/values.ts';

/** So many faces of a die: `2 in 6`. */
export interface Chance {
  readonly faces: number;
  readonly sides: number;
}

/** A bare number counts faces of a d6, so that a sweep can go over `1..3`. */
export function parseChance(text: string): E.Either<string, Chance> {
  const [, count, outOf = '6', percent] = /^(\d+)\s*(?:in\s*(\d+)|(%))?$/iu.exec(text.trim()) ?? [];
  const [faces, sides] = [Number(count), percent ? 100 : Number(outOf)];
  return faces <= sides && sides >= 1 && sides <= LIMITS.dieSides
    ? E.right({ faces, sides })
    : E.left(`"${text}" is not a chance, such as 2 in 6 or 10%`);
}

export const Chance = notation('a chance, such as 2 in 6', parseChance);
