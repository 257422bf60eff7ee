import { closeSync, openSync, readSync, statSync, writeFileSync } from 'node:fs';
import { START_OF_LOG } from '@tallystone/views/files';
import { fail } from '../failure.ts';
import { systemReason } from './read-text.ts';

export function isLog(path: string): boolean {
  try {
    if (!statSync(path).isFile()) return false;
    const descriptor = openSync(path, 'r');
    const start = Buffer.alloc(64);
    readSync(descriptor, start);
    closeSync(descriptor);
    return START_OF_LOG.test(start.toString());
  } catch {
    return false;
  }
}

/** Opens a file for a report, and returns its descriptor. A slip of the hand must not cost a log or a scenario. */
export function openOutput(path: string): number {
  if (isLog(path)) fail(path, 'this is a campaign log, and no command overwrites one');
  if (/\.ya?ml$/iu.test(path) && statSync(path, { throwIfNoEntry: false })) {
    fail(path, 'this is a scenario or a ruleset, and no command overwrites one');
  }
  try {
    return openSync(path, 'w');
  } catch (error) {
    return fail(path, `cannot be written: ${systemReason(error)}`);
  }
}

export function writeOutput(path: string, text: string): void {
  const descriptor = openOutput(path);
  try {
    writeFileSync(descriptor, text);
  } catch (error) {
    fail(path, `cannot be written: ${systemReason(error)}`);
  } finally {
    closeSync(descriptor);
  }
}
