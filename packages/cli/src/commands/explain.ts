import {
  explainEntry,
  explainValue,
  readStatusPath,
  vocabularyOf,
  type Explanation,
  type Log,
} from '@tallystone/core';
import { explanationAccount } from '@tallystone/views/dispute';
import * as E from 'fp-ts/lib/Either.js';
import { fail } from '../failure.ts';
import { withLog } from '../files/log-file.ts';
import { seatNamed } from '../table/names.ts';
import { share, type ShareOptions } from '../table/share.ts';
import { campaignAt } from './replay.ts';

const MOST_ROLLS = 40;

export interface ExplainOptions extends ShareOptions {
  readonly at?: number;
  readonly who?: string;
  readonly all?: boolean;
}

/** `subject` is an entry's number or a path into the status. */
export function explanationOf(log: Log, subject: string, { at, who, all }: ExplainOptions): Explanation {
  const [, number] = /^#?(\d+)$/u.exec(subject) ?? [];
  if (number === undefined && (who !== undefined || all))
    fail(all ? '--all' : '--who', `it chooses among the rolls of an entry, and ${subject} is a path`);
  const campaign = at === undefined ? log.campaign : campaignAt(log, at, true);
  const focus = { who: seatNamed(campaign, who), mostRolls: all ? Infinity : MOST_ROLLS };
  const explained =
    number === undefined
      ? E.flatMap(readStatusPath(subject, vocabularyOf(campaign)), (path) => explainValue(campaign, path))
      : explainEntry(log, Number(number), focus);
  return E.isRight(explained) ? explained.right : fail(`explain ${subject}`, explained.left);
}

export function explain(path: string, subject: string, options: ExplainOptions): Promise<void> {
  return withLog(path, ({ log }) => {
    const explanation = explanationOf(log, subject, options);
    return share(explanationAccount(explanation), () => explanation, options);
  });
}
