import type { Complaint } from '@tallystone/sim';
import * as E from 'fp-ts/lib/Either.js';

export const EXIT = { checkFailed: 1, badInput: 2 } as const;

/** Ends the program with messages for the user, and no stack trace. */
export class Failure extends Error {
  readonly complaints: readonly Complaint[];
  readonly exitCode: number;

  constructor(complaints: readonly Complaint[], exitCode: number = EXIT.badInput) {
    super(complaints[0]?.message);
    this.complaints = complaints;
    this.exitCode = exitCode;
  }
}

export function fail(place: string, message: string, exitCode?: number): never {
  throw new Failure([{ place, message }], exitCode);
}

export function orFailAt<A>(place: string, result: E.Either<string, A>): A {
  return E.isRight(result) ? result.right : fail(place, result.left);
}

export function orFail<A>(result: E.Either<readonly Complaint[], A>): A {
  if (E.isLeft(result)) throw new Failure(result.left);
  return result.right;
}
