import { Chronicle, compare, dayAndTime, type Campaign, type Side, type Varied } from '@tallystone/core';
import { counted } from '@tallystone/events';
import {
  AccountSections,
  comparisonAccount,
  driftSentences,
  rulingSentences,
  verdictOf,
} from '@tallystone/views';
import { useMemo } from 'preact/hooks';
import { CopyForChat } from './copy-for-chat.tsx';
import { StoryLines } from './story-lines.tsx';

const MOST_DIFFERENCES = 25;
const MOST_IN_LIST = 12;
const SIDES = { was: 'As played', now: 'What if' };

/** Both histories side by side, wherever something else comes about, and then how each ends. */
export function Histories({ title, varied }: { readonly title: string; readonly varied: Varied }) {
  return useMemo(() => {
    const comparison = compare(varied, MOST_DIFFERENCES);
    const { differences, differing, outcomes } = comparison;
    const { sections } = comparisonAccount('', { ...comparison, differences: [] }, SIDES, MOST_IN_LIST);
    const verdict = verdictOf(comparison);
    const whole = comparisonAccount(title, comparison, SIDES, MOST_IN_LIST);
    const context = [...(verdict === null ? [] : [verdict]), ...rulingSentences(varied), ...whole.context];
    const [was, now] = [teller(varied.before), teller(varied.after)];
    return (
      <div class="histories">
        <div>
          <p>
            <b>{verdict}</b> <CopyForChat account={{ ...whole, context }} />
          </p>
          {driftSentences(comparison.release).map((sentence) => (
            <p role="note">{sentence}</p>
          ))}
          <div class="pair heads">
            <h2>{SIDES.was}</h2>
            <h2>{SIDES.now}</h2>
          </div>
          {differences.map((difference) => (
            <div class="pair">
              {was(difference.entry, difference.was)}
              {now(difference.entry, difference.now)}
            </div>
          ))}
          <p class="faint">
            Every roll that still happens keeps its face. Differences in {counted(differing, 'entry')}
            {differing > differences.length && `, of which the ${differences.length} shown matter first`}.
          </p>
        </div>
        <aside class="account">
          {outcomes.length + comparison.release.outcomes.length === 0 && <h2>Both end the same way</h2>}
          <AccountSections sections={sections.toSorted((a, b) => a.rank - b.rank)} />
        </aside>
      </div>
    );
  }, [title, varied]);
}

function teller(campaign: Campaign) {
  const chronicle = new Chronicle(campaign);
  return (number: number, side: Side | null) => {
    const entry = campaign.entries.find((other) => other.entry === number);
    if (side === null || entry === undefined) return <div class="faint">No such action.</div>;
    const since = chronicle.sceneAt(chronicle.startOf(entry)).state.now;
    return (
      <div class="entry">
        <span class="number">{number}</span>
        <b class="action">{side.text}</b>
        <time>{dayAndTime(since)}</time>
        <StoryLines lines={chronicle.tell(entry)} since={since} marked={side.lines} />
      </div>
    );
  };
}
