import {
  decidesAlike,
  firstDisagreement,
  statusOf,
  type Campaign,
  type Damage,
  type Log,
} from '@tallystone/core';
import { fail, Failure } from '../failure.ts';
import { warn } from '../terminal/output.ts';
import { commandLine } from '../terminal/shell.ts';
import { readingOf, readLogBytes, type Reading } from './log-bytes.ts';
import { isLog } from './output-file.ts';

/** A log on disk that was sound when it was last read. */
export class LogFile {
  readonly path: string;
  reading: Reading;
  log: Log;

  constructor(path: string) {
    this.path = path;
    this.reading = readLog(path);
    this.log = this.#sound();
    if (this.reading.torn) warn(tearNotice(path, this.log));
  }

  /** The campaign as it stands, with its corrections applied. */
  get campaign(): Campaign {
    return this.log.campaign;
  }

  /** Catches up with what has been written since, by this program or another. */
  refresh(): void {
    this.reading = readingOf(readLogBytes(this.path), this.reading);
    this.log = this.#sound();
  }

  /** Anyone can put senseless events in a sound chain. If that is why `error` was thrown, this says where. */
  blame(error: unknown): never {
    if (error instanceof Failure) throw error;
    const damage = firstDisagreement(this.log);
    if (damage === null) throw error;
    if (decidesAlike(this.log)) return failAtDamage(this.path, damage);
    return fail(this.path, 'its events make no sense to this release, and it was written by another');
  }

  #sound(): Log {
    const { log, damage } = this.reading;
    return log && !damage ? log : failAtDamage(this.path, damage ?? { entry: 0, reason: 'it is missing' });
  }
}

/** Reads and replays a log, or fails with a message that names the first damaged entry. */
export function openLog(path: string): LogFile {
  const file = new LogFile(path);
  try {
    statusOf(file.campaign);
  } catch (error) {
    file.blame(error);
  }
  return file;
}

/** Does a command's work on a log. */
export async function withLog(path: string, work: (file: LogFile) => void | Promise<void>): Promise<void> {
  const file = new LogFile(path);
  try {
    await work(file);
  } catch (error) {
    file.blame(error);
  }
}

/** Reads as much as is sound. It fails only if the file is no log at all. */
export function readLog(path: string): Reading {
  const reading = readingOf(readLogBytes(path));
  if (reading.log === null && !isLog(path) && !reading.bytes.includes('"opening"')) {
    const start = commandLine('run', 'SCENARIO', '--log', 'FILE');
    fail(path, `this is not a campaign log; to start one from a scenario: ${start}`);
  }
  return reading;
}

export function tearNotice(path: string, { history }: Log): string {
  return `${path}: the last line is incomplete, as when a write is cut short, so entry ${history.nextEntry} is set aside. All before it is sound, and play can go on.`;
}

export function damageMessage(path: string, { entry, reason }: Damage): string {
  if (entry === 0) return `the header cannot be used: ${reason}. Nothing can be replayed without it.`;
  const sound =
    ['The header is sound', 'Entry 1 is sound'][entry - 1] ?? `Entries 1 to ${entry - 1} are sound`;
  const salvage = commandLine('verify', path, '--salvage', 'saved.jsonl');
  return `entry ${entry} is damaged: ${reason}. ${sound}. Restore the file from a backup, or save what is sound as a new log: ${salvage}`;
}

function failAtDamage(path: string, damage: Damage): never {
  return fail(`${path}:${damage.entry + 1}`, damageMessage(path, damage));
}
