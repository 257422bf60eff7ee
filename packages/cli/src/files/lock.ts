// The lock is the folder LOG.lock. A writer puts a file named for its process there, and holds the lock if it then
// finds no other live writer's. It never lapses by age: a writer that has only stalled would wake and write on.
import {
  mkdirSync,
  readdirSync,
  realpathSync,
  rmdirSync,
  statSync,
  unlinkSync,
  writeFileSync,
} from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { fail } from '../terminal/failure.ts';
import { systemCode, systemReason, tryAndIgnore } from './system-error.ts';

const PATIENCE_MS = 20_000;
const LONGEST_PAUSE_MS = 30;
/** How long an empty lock is left to whoever made it. */
const EMPTY_LOCK_MS = 5000;

const HOST = encodeURIComponent(hostname());
const OWN_CLAIM = `${process.pid}@${HOST}`;
const CLAIM = /^(\d+)@(.*)$/u;

/** Does `work` while no other program writes to the file. */
export async function withLock<A>(path: string, work: () => A): Promise<A> {
  const deadline = performance.now() + PATIENCE_MS;
  for (;;) {
    const { folder, isHeld } = tryToLock(path);
    if (isHeld) {
      try {
        return work();
      } finally {
        unlock(folder);
      }
    }
    if (performance.now() > deadline)
      fail(
        path,
        `another program holds ${folder}, so nothing was added; if none is running, remove that folder`,
      );
    // Two writers that collide both back off, for a random time so that they do not collide again.
    await setTimeout(Math.random() * LONGEST_PAUSE_MS);
  }
}

function tryToLock(path: string): { folder: string; isHeld: boolean } {
  try {
    const folder = `${realpathSync(path)}.lock`;
    return { folder, isHeld: claim(folder) };
  } catch (error) {
    return fail(path, `cannot be locked for writing: ${systemReason(error)}. Nothing was added`);
  }
}

function claim(folder: string): boolean {
  try {
    if (!makeFolder(folder) && !isAbandoned(folder)) return false;
    writeFileSync(join(folder, OWN_CLAIM), '');
    const others = readdirSync(folder).filter((name) => name !== OWN_CLAIM);
    if (others.some(isLiveClaim)) {
      unlock(folder);
      return false;
    }
    for (const name of others) if (CLAIM.test(name)) tryAndIgnore(() => unlinkSync(join(folder, name)));
    return true;
  } catch (error) {
    // Its holder has just removed the folder.
    if (systemCode(error) === 'ENOENT') return false;
    unlock(folder);
    throw error;
  }
}

/** False if it is there already. */
function makeFolder(folder: string): boolean {
  try {
    mkdirSync(folder);
    return true;
  } catch (error) {
    if (systemCode(error) === 'EEXIST') return false;
    throw error;
  }
}

function isAbandoned(folder: string): boolean {
  const names = readdirSync(folder);
  if (names.length === 0) return Math.abs(Date.now() - statSync(folder).mtimeMs) > EMPTY_LOCK_MS;
  return !names.some((name) => name !== OWN_CLAIM && isLiveClaim(name));
}

/** A process on another machine cannot be checked, and so counts as live. */
function isLiveClaim(name: string): boolean {
  const [, pid, host] = CLAIM.exec(name) ?? [];
  if (pid === undefined) return false;
  if (host !== HOST) return true;
  try {
    return process.kill(Number(pid), 0);
  } catch (error) {
    return systemCode(error) !== 'ESRCH';
  }
}

/** The work is done whether or not this succeeds, and what it leaves is abandoned once this process ends. */
function unlock(folder: string): void {
  tryAndIgnore(() => {
    unlinkSync(join(folder, OWN_CLAIM));
    rmdirSync(folder);
  });
}
