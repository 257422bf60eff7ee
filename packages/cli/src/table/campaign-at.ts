import { noSuchEntry, whyNotStanding, type Campaign, type Log } from '@tallystone/core';
import { fail } from '../terminal/failure.ts';

/** The campaign just after an entry: as it stood then, or with the corrections that were made since. */
export function campaignAt(log: Log, at: number, corrected: boolean): Campaign {
  const { history } = log;
  if (at > history.lines.length) fail('--at', noSuchEntry(history, at));
  if (!corrected) return log.campaignAfter(at);
  const objection = at === 0 ? null : whyNotStanding(history, at);
  if (objection !== null) fail('--at', objection);
  return log.campaignOf(
    history,
    history.standing.slice(0, history.standing.findIndex(({ entry }) => entry === at) + 1),
  );
}
