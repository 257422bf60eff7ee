import { undoOf } from '@tallystone/core';
import { append } from '../files/append.ts';
import type { LogFile } from '../files/log-file.ts';
import { orFailAt } from '../terminal/failure.ts';
import { inert } from '../terminal/output.ts';

/** Returns the sentence that says what was undone. */
export async function undoLatest(file: LogFile, why: string | null): Promise<string> {
  const { line } = await append(file, ({ history }) => ({ line: orFailAt(file.path, undoOf(history, why)) }));
  return inert(
    `Entry ${line.entry} undoes entry ${line.undoes}, "${file.log.history.lines[line.undoes - 1]?.text}".`,
  );
}
