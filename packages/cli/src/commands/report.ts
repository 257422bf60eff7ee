import { savesIn, statusOf, storyOf, type Campaign, type Log } from '@tallystone/core';
import { measuresOf, type Measured } from '../table/measures.ts';
import { layOutGrid } from '../terminal/grid.ts';
import { colours, inert } from '../terminal/output.ts';
import { layOutStanding } from '../terminal/standing.ts';
import { layOutStory } from '../terminal/story.ts';

/** A campaign as `run --json` prints it. */
export function campaignJson(campaign: Campaign, measures: readonly Measured[]): Record<string, unknown> {
  const { seed, run } = campaign.setup;
  return { seed, run, ...statusOf(campaign), measures, saves: savesIn(campaign.entries, campaign) };
}

/** The same for a log's campaign, or for another that began as it did. */
export function logJson(log: Log, campaign = log.campaign): Record<string, unknown> {
  return campaignJson(campaign, measuresOf(campaign, log.header.measures));
}

/** A campaign as `run` tells it. A `brief` telling leaves out the rolls and the blow-by-blow. */
export function layOutCampaign(campaign: Campaign, measures: readonly Measured[], brief = false): string[] {
  const { title, seed, run } = campaign.setup;
  const typed = campaign.entries.some(({ command }) => command.faces.length > 0);
  return [
    ...(title === null ? [] : [colours.bold(inert(title))]),
    colours.dim(`Seed ${inert(seed)}, run ${run}.${typed ? ' A star marks the face of a real die.' : ''}`),
    ...layOutStory(storyOf(campaign).filter(({ tone }) => !brief || tone !== 'roll')),
    '',
    ...layOutStanding(campaign),
    ...layOutMeasures(measures),
  ];
}

function layOutMeasures(measures: readonly Measured[]): string[] {
  const rows = measures.map((measure) => [measure.label, valueText(measure)]);
  const grid = { columns: [{ heading: 'Measure' }, { heading: 'This run', right: true }], rows };
  return rows.length > 0 ? ['', ...layOutGrid(grid)] : [];
}

function valueText({ isShare, value }: Measured): string {
  if (value === null) return '–';
  if (isShare) return value ? 'yes' : 'no';
  return value.toLocaleString('en-US');
}
