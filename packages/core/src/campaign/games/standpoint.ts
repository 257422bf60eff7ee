import type { Past, Setup } from '@tallystone/events';
import type { Campaign } from './campaign.ts';

/** A campaign as it stands, as plain data that a forecast can start from. */
export interface Standpoint extends Pick<Setup, 'rules' | 'party' | 'site' | 'plan'> {
  readonly past: Past;
}

/** The rules in force become the first rules, so that a forecast can change any of them. */
export function standpointOf({ setup, opening, entries, state, rules }: Campaign): Standpoint {
  const events = [...opening, ...entries.flatMap((entry) => entry.events)];
  const site = state.expedition?.site ?? null;
  const isFirstSite = events.filter(({ type }) => type === 'expedition-planned').length === 1;
  return {
    rules: rules.document,
    party: state.characters.map(({ sheet, habits }) => ({
      sheet,
      gear: [],
      addictedTo: habits.flatMap(({ drug, addicted }) => (addicted ? [drug] : [])),
      ac: null,
      ailments: null,
    })),
    site,
    plan: isFirstSite ? setup.plan : null,
    past: {
      events: events.filter((event) => !('roll' in event) && event.type !== 'rule-changed'),
      depth: (setup.past?.depth ?? 0) + 1,
    },
  };
}
