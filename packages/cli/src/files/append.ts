import { closeSync, fstatSync, fsyncSync, openSync, truncateSync, writeFileSync } from 'node:fs';
import { sealedNext, type Log } from '@tallystone/core';
import { LIMITS, type LogLine } from '@tallystone/events';
import { fail, orFailAt } from '../terminal/failure.ts';
import { warn } from '../terminal/output.ts';
import { withLock } from './lock.ts';
import { digest, LINE_END, readLogBytes } from './log-bytes.ts';
import type { LogFile } from './log-file.ts';
import { createFile, isTaken } from './new-file.ts';
import { systemReason, tryAndIgnore } from './system-error.ts';

/**
 * Adds the line that `decide` gives, and returns once it is on disk. Deciding can be slow, so it is done outside
 * the lock, and done again if another writer has added a line meanwhile.
 */
export async function append<Decided extends { readonly line: LogLine }>(
  file: LogFile,
  decide: (log: Log) => Decided | Promise<Decided>,
): Promise<Decided> {
  for (;;) {
    const decided = await decide(file.log);
    const text = orFailAt(file.path, sealedNext(file.log, decided.line, digest));
    const isWritten = await withLock(file.path, () => {
      const unchanged = readLogBytes(file.path).equals(file.scan.bytes);
      if (unchanged) write(file, text);
      file.refresh();
      return unchanged;
    });
    if (isWritten) return decided;
  }
}

function write({ path, scan: { bytes, ends, torn } }: LogFile, text: string): void {
  const sound = ends.at(-1) ?? 0;
  if (sound + Buffer.byteLength(text) > LIMITS.logBytes)
    fail(path, `the log would pass the limit of ${LIMITS.logBytes / 1e6} MB, so nothing was added`);
  if (torn) setAside(path, bytes.subarray(sound));
  try {
    if (torn) truncateSync(path, sound);
    // An editor may have taken the line end from a last line that is whole.
    appendDurably(path, bytes[sound - 1] === LINE_END ? text : `\n${text}`);
  } catch (error) {
    fail(path, `cannot be written: ${systemReason(error)}. Nothing was added, and the log is as it was`);
  }
}

/** If it fails, none of `text` stays. */
function appendDurably(path: string, text: string): void {
  const descriptor = openSync(path, 'a');
  const { size } = fstatSync(descriptor);
  try {
    writeFileSync(descriptor, text);
    fsyncSync(descriptor);
  } catch (error) {
    truncateSync(path, size);
    throw error;
  } finally {
    tryAndIgnore(() => closeSync(descriptor));
  }
}

function setAside(path: string, fragment: Buffer): void {
  let aside = `${path}.torn`;
  for (let count = 2; isTaken(aside); count++) aside = `${path}.torn${count}`;
  createFile(aside, [fragment]);
  warn(`${path}: the incomplete line is kept in ${aside}.`);
}
