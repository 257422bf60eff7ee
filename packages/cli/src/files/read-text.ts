import { readFileSync, statSync } from 'node:fs';
import { getSystemErrorMap } from 'node:util';
import { LIMITS } from '@tallystone/events';
import * as E from 'fp-ts/lib/Either.js';

/** What the system says went wrong, without its code: "no such file or directory". */
export function systemReason(error: unknown): string {
  const { errno, message } = E.toError(error) as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno ?? 0)?.[1] ?? message;
}

/** A file that a person wrote, or why it cannot be read. */
export function readText(path: string): E.Either<string, string> {
  try {
    if (statSync(path).size > LIMITS.fileBytes)
      return E.left(`it is larger than the limit of ${LIMITS.fileBytes / 1e6} MB`);
    const bytes = readFileSync(path);
    return E.tryCatch(
      () => new TextDecoder('utf-8', { fatal: true }).decode(bytes),
      () => 'it is not UTF-8 text; save it again with the encoding UTF-8',
    );
  } catch (error) {
    return E.left(systemReason(error));
  }
}
