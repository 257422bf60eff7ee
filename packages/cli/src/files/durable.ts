import { closeSync, fsyncSync, ftruncateSync, openSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { fail } from '../failure.ts';
import { systemReason } from './read-text.ts';

function using(descriptor: number, work: (descriptor: number) => void): void {
  try {
    work(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** Writes a file that must not exist yet. It is on disk when this returns, or else it is not there at all. */
export function createDurably(path: string, parts: Iterable<string | Uint8Array>): void {
  let created = false;
  try {
    using(openSync(path, 'wx'), (descriptor) => {
      created = true;
      for (const part of parts) writeFileSync(descriptor, part);
      fsyncSync(descriptor);
    });
    // A new file's name is kept by its folder. Windows has no way to flush one, and no need.
    if (process.platform !== 'win32') using(openSync(dirname(path), 'r'), fsyncSync);
  } catch (error) {
    if (created) rmSync(path);
    const exists = (error as NodeJS.ErrnoException).code === 'EEXIST';
    fail(
      path,
      exists
        ? 'this file exists already, and no command overwrites a log; choose another name'
        : `cannot be written: ${systemReason(error)}`,
    );
  }
}

/** Cuts a file to its first `length` bytes and adds to them. If that fails, none of `text` stays. */
export function appendDurably(path: string, length: number, text: string): void {
  using(openSync(path, 'r+'), (cutter) => {
    ftruncateSync(cutter, length);
    try {
      using(openSync(path, 'a'), (descriptor) => {
        writeFileSync(descriptor, text);
        fsyncSync(descriptor);
      });
    } catch (error) {
      ftruncateSync(cutter, length);
      throw error;
    }
  });
}
