import { undoOf } from '@tallystone/core';
import * as E from 'fp-ts/lib/Either.js';
import { fail } from '../failure.ts';
import { append } from '../files/append.ts';
import { withLog, type LogFile } from '../files/log-file.ts';
import { inert, print, printJson } from '../terminal/output.ts';
import { layOutStanding } from '../terminal/standing.ts';
import { logJson } from './report.ts';

export interface UndoOptions {
  readonly why?: string;
  readonly json?: boolean;
}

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

export function undo(path: string, { why, json }: UndoOptions): Promise<void> {
  return withLog(path, async (file) => {
    const said = await undoLatest(file, why ?? null);
    if (json) printJson(logJson(file.log));
    else print([said, '', ...layOutStanding(file.campaign)]);
  });
}
