import { whyNotStanding, withChange, type Campaign, type History, type Start } from '@tallystone/core';
import type { Checked, Edit, RuleChange } from '@tallystone/events';
import { parseChange } from '@tallystone/sim';
import * as E from 'fp-ts/lib/Either.js';
import { pipe } from 'fp-ts/lib/function.js';
import { fail, orFail, orFailAt } from '../terminal/failure.ts';

export interface EditOptions {
  readonly instead?: string;
  readonly insert?: string;
  readonly drop?: boolean;
}

export function editOf(history: History, at: number, { instead, insert, drop }: EditOptions): Edit {
  const edits: Edit[] = [
    ...(instead === undefined ? [] : [{ how: 'instead', at, action: instead } as const]),
    ...(insert === undefined ? [] : [{ how: 'insert', at, action: insert } as const]),
    ...(drop ? [{ how: 'drop', at, action: null } as const] : []),
  ];
  const [edit, second] = edits;
  if (edit === undefined || second)
    fail(`entry ${at}`, 'give one of --instead ACTION, --insert ACTION and --drop');
  const objection = whyNotStanding(history, at);
  return objection === null ? edit : fail(`entry ${at}`, objection);
}

/** A campaign's start after each `--set`, with the changes that they stand for. */
export function startWith({ setup, firstRules }: Campaign, set: readonly string[]) {
  const changes: RuleChange[] = [];
  const start = withEachSet<Start>({ setup, rules: firstRules }, set, (so, change) => {
    changes.push(change);
    return withChange(so, change);
  });
  return { start: changes.length > 0 ? start : null, changes };
}

/** Makes each `--set PATH=VALUE` in turn. */
export function withEachSet<A>(
  first: A,
  set: readonly string[],
  change: (so: A, change: RuleChange) => Checked<A>,
): A {
  return set.reduce((so, text) => {
    const place = `--set ${text}`;
    return pipe(
      change(so, orFailAt(place, parseChange(text))),
      E.mapLeft((problems) => problems.map(({ message }) => ({ place, message }))),
      orFail,
    );
  }, first);
}
