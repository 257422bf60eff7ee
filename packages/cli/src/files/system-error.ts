import { getSystemErrorMap } from 'node:util';
import * as E from 'fp-ts/lib/Either.js';
import { fail, Failure } from '../terminal/failure.ts';

/** What the system says went wrong, without its code: "no such file or directory". */
export function systemReason(error: unknown): string {
  const { errno, message } = E.toError(error) as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno ?? 0)?.[1] ?? message;
}

export function systemCode(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException).code;
}

/** For a step whose failure leaves the user's data as it should be. */
export function tryAndIgnore(step: () => void): void {
  E.tryCatch(step, systemReason);
}

/** Does a step towards writing a file, or fails with the system's reason. */
export function writing<A>(path: string, step: () => A): A {
  try {
    return step();
  } catch (error) {
    if (error instanceof Failure) throw error;
    return fail(path, `cannot be written: ${systemReason(error)}`);
  }
}
