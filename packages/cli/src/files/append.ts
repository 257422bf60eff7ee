import { existsSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { sealedNext, type Log } from '@tallystone/core';
import { LIMITS, type LogLine } from '@tallystone/events';
import * as E from 'fp-ts/lib/Either.js';
import lockfile from 'proper-lockfile';
import { fail } from '../failure.ts';
import { warn } from '../terminal/output.ts';
import { appendDurably, createDurably } from './durable.ts';
import { digest, LINE_END, readLogBytes } from './log-bytes.ts';
import type { LogFile } from './log-file.ts';
import { systemReason } from './read-text.ts';

/** A lock is held only while one line is written, so one this old was left by a writer that died. */
const STALE_LOCK_MS = 5000;
const PATIENCE_MS = 20_000;
const PAUSE_MS = 15;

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
    const text = E.getOrElseW((reason: string) => fail(file.path, reason))(
      sealedNext(file.log, decided.line, digest),
    );
    const release = await lock(file.path);
    try {
      const unchanged = readLogBytes(file.path).equals(file.reading.bytes);
      if (unchanged) write(file, text);
      file.refresh();
      if (unchanged) return decided;
    } finally {
      release();
    }
  }
}

async function lock(path: string): Promise<() => void> {
  for (let waited = 0; waited < PATIENCE_MS; waited += PAUSE_MS) {
    try {
      return lockfile.lockSync(path, { stale: STALE_LOCK_MS });
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ELOCKED')
        fail(path, `cannot be locked for writing: ${systemReason(error)}. Nothing was added`);
    }
    await setTimeout(PAUSE_MS);
  }
  return fail(
    path,
    `another program holds ${path}.lock, so nothing was added; if none is running, remove that folder`,
  );
}

function write({ path, reading: { bytes, ends, torn } }: LogFile, text: string): void {
  const sound = ends.at(-1) ?? 0;
  if (sound + Buffer.byteLength(text) > LIMITS.logBytes)
    fail(path, `the log would pass the limit of ${LIMITS.logBytes / 1e6} MB, so nothing was added`);
  if (torn) setAside(path, bytes.subarray(sound));
  try {
    // An editor may have taken the line end from a last line that is whole.
    appendDurably(path, sound, bytes[sound - 1] === LINE_END ? text : `\n${text}`);
  } catch (error) {
    fail(path, `cannot be written: ${systemReason(error)}. Nothing was added, and the log is as it was`);
  }
}

function setAside(path: string, fragment: Buffer): void {
  let aside = `${path}.torn`;
  for (let count = 2; existsSync(aside); count++) aside = `${path}.torn${count}`;
  createDurably(aside, [fragment]);
  warn(`${path}: the incomplete line is kept in ${aside}.`);
}
