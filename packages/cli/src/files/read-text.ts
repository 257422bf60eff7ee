import { closeSync, openSync, readSync } from 'node:fs';
import { getSystemErrorMap } from 'node:util';
import { LIMITS } from '@tallystone/events';
import { tooLarge, utf8Of } from '@tallystone/views/files';
import * as E from 'fp-ts/lib/Either.js';

/** What the system says went wrong, without its code: "no such file or directory". */
export function systemReason(error: unknown): string {
  const { errno, message } = E.toError(error) as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno ?? 0)?.[1] ?? message;
}

/** A file that a person wrote, or why it cannot be read. */
export function readText(path: string): E.Either<string, string> {
  return E.flatMap(readBytes(path), utf8Of);
}

/** It counts as it reads, since a pipe has no size to ask for. A number is an open file. */
export function readBytes(source: string | number): E.Either<string, Uint8Array> {
  const bytes = Buffer.allocUnsafe(LIMITS.fileBytes + 1);
  let length = 0;
  try {
    const descriptor = typeof source === 'number' ? source : openSync(source, 'r');
    try {
      for (let read; (read = readSync(descriptor, bytes, { offset: length })) > 0;) length += read;
    } finally {
      if (descriptor !== source) closeSync(descriptor);
    }
  } catch (error) {
    return E.left(systemReason(error));
  }
  return length > LIMITS.fileBytes ? E.left(tooLarge(LIMITS.fileBytes)) : E.right(bytes.subarray(0, length));
}
