import { randomUUID } from 'node:crypto';
import { closeSync, fsyncSync, openSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { tryAndIgnore } from './system-error.ts';

const ENDING_SIGNALS = ['SIGTERM', 'SIGHUP'] as const;

/** A file that is written beside its target, and takes the target's name only once it is whole and on disk. */
export class TemporaryFile {
  readonly path: string;
  readonly #target: string;
  #descriptor: number | null;

  constructor(target: string) {
    this.#target = target;
    this.path = join(dirname(target), `.tallystone-${randomUUID()}.tmp`);
    this.#descriptor = openSync(this.path, 'wx');
    for (const signal of ENDING_SIGNALS) process.on(signal, this.#endBy);
  }

  write(part: string | Uint8Array): void {
    if (this.#descriptor === null) throw new Error('the file is closed');
    writeFileSync(this.#descriptor, part);
  }

  /** `beforeRename` runs when all is on disk, and can throw to keep the target as it is. */
  commit(beforeRename: () => void): void {
    if (this.#descriptor !== null) fsyncSync(this.#descriptor);
    this.#close();
    beforeRename();
    renameSync(this.path, this.#target);
    // A rename is durable only once its folder is flushed. Windows and some network drives have no way to flush one.
    tryAndIgnore(() => {
      const folder = openSync(dirname(this.#target), 'r');
      try {
        fsyncSync(folder);
      } finally {
        closeSync(folder);
      }
    });
  }

  /** To be called in every case. After `commit` there is nothing left to remove. */
  dispose(): void {
    for (const signal of ENDING_SIGNALS) process.off(signal, this.#endBy);
    tryAndIgnore(() => this.#close());
    tryAndIgnore(() => rmSync(this.path, { force: true }));
  }

  #close(): void {
    const descriptor = this.#descriptor;
    this.#descriptor = null;
    if (descriptor !== null) closeSync(descriptor);
  }

  readonly #endBy = (signal: NodeJS.Signals): void => {
    this.dispose();
    process.kill(process.pid, signal);
  };
}
