import { hash } from 'node:crypto';
import { readFileSync, statSync } from 'node:fs';
import { isTear, Log, type Damage } from '@tallystone/core';
import { LIMITS, type Digest } from '@tallystone/events';
import { tooLarge } from '@tallystone/views/files';
import * as E from 'fp-ts/lib/Either.js';
import { orUnreadable } from './read-text.ts';
import { systemReason } from './system-error.ts';

export const LINE_END = 0x0a;

/** Node's own SHA-256 is several times faster than the portable one. */
export const digest: Digest = (text) => hash('sha256', text);

/** How far a file's bytes are a sound log. */
export interface LogScan {
  readonly bytes: Buffer;
  /** Null if not even the header is sound. */
  readonly log: Log | null;
  /** The offset at which the header, and then each sound entry, ends. */
  readonly ends: number[];
  readonly damage: Damage | null;
  /** Whether what follows the sound part is a write that was cut short. */
  readonly torn: boolean;
}

export function readLogBytes(path: string): Buffer {
  const read = E.tryCatch(() => {
    if (statSync(path).size > LIMITS.logBytes) throw new RangeError(tooLarge(LIMITS.logBytes));
    return readFileSync(path);
  }, systemReason);
  return orUnreadable(path, read);
}

function endOfLine(bytes: Buffer, start: number): number {
  return bytes.indexOf(LINE_END, start) + 1 || bytes.length;
}

/** Blank lines may come before it. */
function endOfHeader(bytes: Buffer): number {
  let [start, end] = [0, endOfLine(bytes, 0)];
  while (end < bytes.length && bytes.toString('utf8', start, end).trim() === '')
    [start, end] = [end, endOfLine(bytes, end)];
  return end;
}

/** If the file has only grown since `earlier`, that scan is carried on, and must not be used again. */
export function scanLog(bytes: Buffer, earlier?: LogScan): LogScan {
  const known = earlier?.ends.at(-1) ?? 0;
  if (earlier?.log && bytes.subarray(0, known).equals(earlier.bytes.subarray(0, known)))
    return scanOn(bytes, earlier.log, earlier.ends);

  const end = endOfHeader(bytes);
  const log = Log.begin(bytes.toString('utf8', 0, end), digest);
  if (E.isRight(log)) return scanOn(bytes, log.right, [end]);
  return { bytes, log: null, ends: [], damage: log.left, torn: false };
}

function scanOn(bytes: Buffer, log: Log, ends: number[]): LogScan {
  for (let start = ends.at(-1) ?? 0; start < bytes.length;) {
    const end = endOfLine(bytes, start);
    const damage = log.take(bytes.toString('utf8', start, end));
    if (damage) {
      const torn = isTear(damage, bytes[end - 1] !== LINE_END);
      return { bytes, log, ends, damage: torn ? null : damage, torn };
    }
    ends[log.history.lines.length] = end;
    start = end;
  }
  return { bytes, log, ends, damage: null, torn: false };
}
