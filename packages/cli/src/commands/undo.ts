import { withLog } from '../files/log-file.ts';
import { undoLatest } from '../table/undo.ts';
import { print, printJson } from '../terminal/output.ts';
import { layOutStanding } from '../terminal/standing.ts';
import { logJson } from './report.ts';

export interface UndoOptions {
  readonly why?: string;
  readonly json?: boolean;
}

export function undo(path: string, { why, json }: UndoOptions): Promise<void> {
  return withLog(path, async (file) => {
    const said = await undoLatest(file, why ?? null);
    if (json) printJson(logJson(file.log));
    else print([said, '', ...layOutStanding(file.campaign)]);
  });
}
