import { closeSync, fstatSync, openSync, readSync, statSync } from 'node:fs';
import { LIMITS } from '@tallystone/events';
import { ENOUGH_TO_KNOW_A_LOG, START_OF_LOG, tooLarge, utf8Of } from '@tallystone/views/files';
import * as E from 'fp-ts/lib/Either.js';
import { fail } from '../terminal/failure.ts';
import { noteInput } from './files-in-use.ts';
import { systemReason } from './system-error.ts';

/** A file that a person wrote, or why it cannot be read. */
export function readText(path: string): E.Either<string, string> {
  return E.flatMap(readBytes(path), utf8Of);
}

export function orUnreadable<A>(path: string, read: E.Either<string, A>): A {
  return E.isRight(read) ? read.right : fail(path, `cannot be read: ${read.left}`);
}

/** A number is an open file. */
export function readBytes(
  source: string | number,
  limit: number = LIMITS.fileBytes,
): E.Either<string, Uint8Array> {
  const read = E.tryCatch(() => {
    noteInput(
      typeof source === 'number' ? fstatSync(source, { bigint: true }) : statSync(source, { bigint: true }),
    );
    return readAtMost(source, limit + 1);
  }, systemReason);
  return E.isRight(read) && read.right.length > limit ? E.left(tooLarge(limit)) : read;
}

/** Enough of a file to tell what it is. */
export function readStart(path: string): string {
  return readAtMost(path, ENOUGH_TO_KNOW_A_LOG).toString();
}

export function isLog(path: string): boolean {
  try {
    return statSync(path).isFile() && START_OF_LOG.test(readStart(path));
  } catch {
    return false;
  }
}

/** It counts as it reads, since a pipe has no size to ask for. */
function readAtMost(source: string | number, most: number): Buffer {
  const bytes = Buffer.allocUnsafe(most);
  let length = 0;
  const descriptor = typeof source === 'number' ? source : openSync(source, 'r');
  try {
    for (let read; (read = readSync(descriptor, bytes, { offset: length })) > 0;) length += read;
  } finally {
    if (descriptor !== source) closeSync(descriptor);
  }
  return bytes.subarray(0, length);
}
