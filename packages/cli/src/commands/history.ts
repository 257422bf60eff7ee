import { listHistory } from '@tallystone/core';
import { withLog } from '../files/log-file.ts';
import { seatNamed } from '../table/names.ts';
import { layOutHistory } from '../terminal/history.ts';
import { print, printJson } from '../terminal/output.ts';

export interface HistoryOptions {
  readonly who?: string;
  readonly grep?: string;
  readonly json?: boolean;
}

export function history(path: string, { who, grep, json }: HistoryOptions): Promise<void> {
  return withLog(path, ({ log }) => {
    const entries = listHistory(log, { who: seatNamed(log.campaign, who), text: grep ?? null });
    if (json) printJson({ entries });
    else print(layOutHistory(entries));
  });
}
