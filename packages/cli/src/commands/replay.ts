import { History, type Campaign } from '@tallystone/core';
import { counted } from '@tallystone/events';
import { fail } from '../failure.ts';
import { withLog, type LogFile } from '../files/log-file.ts';
import { print, printJson, warn } from '../terminal/output.ts';
import { campaignJson, layOutCampaign } from './report.ts';

export interface ReplayOptions {
  readonly at?: number;
  readonly corrected?: boolean;
  readonly json?: boolean;
}

export function replay(path: string, { at, corrected = false, json }: ReplayOptions): Promise<void> {
  return withLog(path, (file) => {
    const campaign = at === undefined ? file.campaign : campaignAt(file, at, corrected);
    if (json) printJson(campaignJson(campaign));
    else print(layOutCampaign(campaign));
  });
}

function campaignAt({ path, log }: LogFile, at: number, corrected: boolean): Campaign {
  const { lines, standing } = log.history;
  if (at > lines.length) fail(path, `there is no entry ${at}: the log has ${counted(lines.length, 'entry')}`);
  if (corrected) {
    const count = standing.findIndex(({ entry }) => entry === at) + 1;
    if (count === 0 && at > 0)
      fail(path, `entry ${at} is not an action that stands in the corrected campaign`);
    return log.campaignOf(standing.slice(0, count));
  }
  const then = History.of(lines.slice(0, at)).standing;
  if (then.some((entry, index) => entry !== standing[index]))
    warn(`${path}: this is how things stood then. It was corrected later, which --corrected shows.`);
  return log.campaignOf(then);
}
