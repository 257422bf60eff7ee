import { History, noSuchEntry, whyNotStanding, type Campaign, type Log } from '@tallystone/core';
import { fail } from '../failure.ts';
import { withLog } from '../files/log-file.ts';
import { measuresOf } from '../table/measures.ts';
import { print, printJson, warn } from '../terminal/output.ts';
import { layOutCampaign, logJson } from './report.ts';

export interface ReplayOptions {
  readonly at?: number;
  readonly corrected?: boolean;
  readonly brief?: boolean;
  readonly json?: boolean;
}

export function replay(path: string, { at, corrected = false, brief, json }: ReplayOptions): Promise<void> {
  return withLog(path, ({ log }) => {
    const campaign = at === undefined ? log.campaign : campaignAt(log, at, corrected);
    const isCorrected = campaign.entries.some((entry, index) => entry !== log.history.standing[index]);
    if (isCorrected || campaign.opening !== log.campaign.opening)
      warn(`${path}: this is how things stood then. It was corrected later, which --corrected shows.`);
    if (json) printJson(logJson(log, campaign));
    else print(layOutCampaign(campaign, measuresOf(campaign, log.header.measures), brief));
  });
}

/** The campaign just after an entry: as it stood then, or with the corrections that were made since. */
export function campaignAt(log: Log, at: number, corrected: boolean): Campaign {
  const { history } = log;
  if (at > history.lines.length) fail('--at', noSuchEntry(history, at));
  if (!corrected) return log.campaignOf(History.of(history.lines.slice(0, at)));
  const objection = at === 0 ? null : whyNotStanding(history, at);
  if (objection !== null) fail('--at', objection);
  return log.campaignOf(
    history,
    history.standing.slice(0, history.standing.findIndex(({ entry }) => entry === at) + 1),
  );
}
