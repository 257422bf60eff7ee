import { useSignal } from '@preact/signals';
import { changesAnything, meaningOf, tryReadings, type Campaign } from '@tallystone/core';
import { counted } from '@tallystone/events';
import { useMemo } from 'preact/hooks';
import { labelOf } from '../parts/wording.ts';

/** Each reading plays the campaign again, so for a longer one the GM is asked first. */
const MOST_TRIED_UNASKED = 300;

export function RulingsThatMatter({
  campaign,
  onPick,
}: {
  campaign: Campaign;
  onPick: (ruling: string) => void;
}) {
  const isAsked = useSignal(campaign.entries.length <= MOST_TRIED_UNASKED);
  const tried = useMemo(() => (isAsked.value ? tryReadings(campaign) : null), [campaign, isAsked.value]);
  if (tried === null)
    return (
      <p class="empty">
        Choose a ruling above, or <button onClick={() => (isAsked.value = true)}>try every one</button>, which
        takes a while.
      </p>
    );
  const changing = tried.filter(changesAnything);
  return (
    <>
      <p class="faint">
        Of {counted(tried.length, 'other reading')}, tried from the start on the same dice,{' '}
        {changing.length || 'none'} would have changed this campaign.
      </p>
      <div class="examples">
        {changing.map(({ ruling, reading, from, outcomes }) => (
          <button onClick={() => onPick(`${ruling.path}=${reading}`)}>
            <strong>{labelOf(ruling.name)}</strong>
            {meaningOf(ruling, reading)}
            <span class="faint">
              {from !== null && `It differs from entry ${from}. `}
              {outcomes.length > 0 ? 'It ends another way.' : 'It ends the same.'}
            </span>
          </button>
        ))}
      </div>
    </>
  );
}
