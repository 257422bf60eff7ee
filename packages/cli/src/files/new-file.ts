import { closeSync, lstatSync, openSync, rmSync } from 'node:fs';
import { fail } from '../terminal/failure.ts';
import { reserveTarget } from './files-in-use.ts';
import { writing } from './system-error.ts';
import { TemporaryFile } from './temporary-file.ts';

/** A dangling link counts as taken too. */
export function isTaken(path: string): boolean {
  return writing(path, () => lstatSync(path, { throwIfNoEntry: false }) !== undefined);
}

/** Refuses now what `createFile` would refuse after the work. */
export function checkNewFile(path: string): void {
  if (isTaken(path)) fail(path, 'this file exists already, and is left as it is; choose another name');
  writing(path, () => reserveTarget(path, 'new file'));
}

/** Writes a file that its user will edit or add to, and so never over one that is there. */
export function createFile(path: string, parts: Iterable<string | Uint8Array>): void {
  checkNewFile(path);
  writing(path, () => {
    const file = new TemporaryFile(path);
    let placeholder: string | undefined;
    try {
      for (const part of parts) file.write(part);
      file.commit(() => {
        // Renaming would replace a file that has come since the check. A hard link would not, but FAT has none.
        closeSync(openSync(path, 'wx'));
        placeholder = path;
      });
    } catch (error) {
      if (placeholder !== undefined) rmSync(placeholder);
      throw error;
    } finally {
      file.dispose();
    }
  });
}
