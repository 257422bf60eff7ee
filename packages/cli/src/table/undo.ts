import { undoOf } from '@tallystone/core';
import * as E from 'fp-ts/lib/Either.js';
import { append } from '../files/append.ts';
import type { LogFile } from '../files/log-file.ts';
import { fail } from '../terminal/failure.ts';
import { inert } from '../terminal/output.ts';

/** Returns the sentence that says what was undone. */
export async function undoLatest(file: LogFile, why: string | null): Promise<string> {
  const { line } = await append(file, ({ history }) => {
    const undo = undoOf(history, why);
    return E.isRight(undo) ? { line: undo.right } : fail(file.path, undo.left);
  });
  return inert(
    `Entry ${line.entry} undoes entry ${line.undoes}, "${file.log.history.lines[line.undoes - 1]?.text}".`,
  );
}
