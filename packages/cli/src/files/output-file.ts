import {
  accessSync,
  chmodSync,
  closeSync,
  constants,
  fstatSync,
  openSync,
  statSync,
  writeFileSync,
  type BigIntStats,
} from 'node:fs';
import { fail } from '../terminal/failure.ts';
import { identityOf, isInput, reserveTarget } from './files-in-use.ts';
import type { OutputKind } from './output-kinds.ts';
import { isLog, readStart } from './read-text.ts';
import { tryAndIgnore, writing } from './system-error.ts';
import { TemporaryFile } from './temporary-file.ts';

const STANDARD_OUTPUTS = [1, 2];

interface Output {
  write(text: string): void;
  /** Puts what was written in the file's place. */
  commit(): void;
  /** To be called in every case. */
  dispose(): void;
}

const statOf = (path: string) => statSync(path, { bigint: true, throwIfNoEntry: false });

function standardOutputTo(file: BigIntStats): number | undefined {
  return STANDARD_OUTPUTS.find((open) => identityOf(fstatSync(open, { bigint: true })) === identityOf(file));
}

/**
 * Refuses a path that holds anything but an earlier output of this kind. Call it before long work too. It gives the
 * file to replace, or null for a pipe or a device, which is only written to.
 */
export function checkOutput(path: string, kind: OutputKind): string | null {
  return writing(path, () => {
    const file = statOf(path);
    if (file === undefined) return reserveTarget(path, kind.name);
    const refuse = (reason: string) => fail(path, `${reason}, so it is left as it is; choose another name`);
    if (file.isFIFO() || file.isCharacterDevice()) return null;
    if (isInput(file)) refuse('this command reads that file');
    if (standardOutputTo(file) !== undefined) return null;
    if (!file.isFile()) refuse(file.isDirectory() ? 'this is a folder' : 'this is not an ordinary file');
    if (isLog(path)) refuse('this is a campaign log');
    if (file.size > 0 && !kind.recognises(readStart(path)))
      refuse(`this file exists already, and is not a ${kind.name} as Tallystone wrote it`);
    accessSync(path, constants.W_OK);
    return reserveTarget(path, kind.name);
  });
}

/** Until `commit`, a file at that path stays as it was. */
export function openOutput(path: string, kind: OutputKind): Output {
  const target = checkOutput(path, kind);
  const output = writing(path, () =>
    target === null ? openStream(path) : openReplacement(path, target, kind),
  );
  return {
    write: (text) => writing(path, () => output.write(text)),
    commit: () => writing(path, () => output.commit()),
    dispose: () => output.dispose(),
  };
}

function openStream(path: string): Output {
  const standard = standardOutputTo(statSync(path, { bigint: true }));
  const stream = standard === 1 ? process.stdout : process.stderr;
  if (standard !== undefined) return { write: (text) => void stream.write(text), commit() {}, dispose() {} };
  const descriptor = openSync(path, 'a');
  return {
    write: (text) => writeFileSync(descriptor, text),
    commit() {},
    dispose: () => closeSync(descriptor),
  };
}

function openReplacement(path: string, target: string, kind: OutputKind): Output {
  const file = new TemporaryFile(target);
  const earlier = statOf(target);
  // Some drives have no permissions to set.
  if (earlier) tryAndIgnore(() => chmodSync(file.path, Number(earlier.mode) & 0o777));
  return {
    write: (text) => file.write(text),
    // The user may have saved something there during a long batch.
    commit: () => file.commit(() => checkOutput(path, kind)),
    dispose: () => file.dispose(),
  };
}

export function writeOutput(path: string, kind: OutputKind, text: string): void {
  const output = openOutput(path, kind);
  try {
    output.write(text);
    output.commit();
  } finally {
    output.dispose();
  }
}
