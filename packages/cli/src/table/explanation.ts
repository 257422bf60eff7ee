import {
  explainEntry,
  explainValue,
  Log,
  readStatusPath,
  vocabularyOf,
  type Explanation,
} from '@tallystone/core';
import * as E from 'fp-ts/lib/Either.js';
import { fail, orFailAt } from '../terminal/failure.ts';
import { campaignAt } from './campaign-at.ts';
import { seatNamed } from './names.ts';
import type { ShareOptions } from './share.ts';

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
  return orFailAt(`explain ${subject}`, explained);
}
