import { withLog } from '../files/log-file.ts';
import { campaignAt } from '../table/campaign-at.ts';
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
