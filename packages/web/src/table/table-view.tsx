import { useSignal } from '@preact/signals';
import { dayAndTime, explainEntry, explainValue, fieldAt, vocabularyOf } from '@tallystone/core';
import type { Seat } from '@tallystone/events';
import { AccountView, explanationAccount, type Account } from '@tallystone/views';
import * as E from 'fp-ts/lib/Either.js';
import { useMemo } from 'preact/hooks';
import { Dialog } from '../parts/dialog.tsx';
import { ignoreSecondClick } from '../parts/single-click.ts';
import { CampaignBar } from './campaign-bar.tsx';
import { openLog, playhead, type OpenLog } from './campaigns.ts';
import { Composer, focusComposer } from './composer.tsx';
import { CopyForChat } from './copy-for-chat.tsx';
import { Entries } from './entries.tsx';
import { Party } from './party.tsx';
import { Scrubber } from './scrubber.tsx';
import { Sheets } from './sheets.tsx';
import { Timeline } from './timeline.ts';
import { Welcome } from './welcome.tsx';
import { suppose, supposition, WhatIf } from './what-if.tsx';

const MOST_ROLLS = 200;

export function TableView() {
  return openLog.value ? <Table openLog={openLog.value} /> : <Welcome />;
}

function Table({ openLog }: { readonly openLog: OpenLog }) {
  const { log } = openLog;
  const timeline = useMemo(() => new Timeline(log.campaign), [openLog]);
  const step = playhead.value?.of === openLog ? playhead.value.step : timeline.steps;
  const scene = useMemo(() => timeline.sceneAt(step), [timeline, step]);
  const asked = useSignal<{ explanation: Account; entry?: number } | null>(null);
  const showsSheets = useSignal(false);
  const [first] = timeline.campaign.entries;

  const lastShown = timeline.campaign.entries[step - 1];
  const pastMoment = `${dayAndTime(scene.state.now)}, ${lastShown ? `after entry ${lastShown.entry}` : 'at the start'}`;

  function goTo(to: number): void {
    playhead.value = { of: openLog, step: to };
  }

  function askOfEntry(entry: number): void {
    const explained = explainEntry(log, entry, { who: null, mostRolls: MOST_ROLLS });
    if (E.isRight(explained)) asked.value = { explanation: explanationAccount(explained.right), entry };
    goTo(timeline.stepOf(entry) ?? step);
  }

  function askOfValue(who: Seat, keys: readonly string[]): void {
    const then = log.campaignOf(log.history, log.history.standing.slice(0, step));
    const root = then.character(who).sheet.name;
    const field = fieldAt([root, ...keys], vocabularyOf(then));
    const explained = explainValue(then, { root, keys, field });
    if (E.isRight(explained)) asked.value = { explanation: explanationAccount(explained.right) };
  }

  function whatIf(entry: number): void {
    asked.value = null;
    suppose(entry, 'instead', log.history.standing.find((other) => other.entry === entry)?.text);
  }

  const { explanation, entry = 0 } = asked.value ?? {};
  return (
    <main class="table-view" onClickCapture={ignoreSecondClick}>
      <CampaignBar openLog={openLog}>
        <button disabled={!first} onClick={() => first && suppose(first.entry, 'ruling')}>
          Try a ruling
        </button>
        <button onClick={() => (showsSheets.value = true)}>Equipment sheets</button>
      </CampaignBar>
      <Scrubber timeline={timeline} step={step} onStep={goTo} />
      <section class="log card" aria-label="The log">
        <button class="skip" onClick={focusComposer}>
          Skip to adding an action
        </button>
        <Entries
          openLog={openLog}
          timeline={timeline}
          step={step}
          onStep={goTo}
          onExplain={askOfEntry}
          onWhatIf={whatIf}
        />
        <Composer openLog={openLog} />
      </section>
      <Party view={scene} onAsk={askOfValue} />
      {explanation && (
        <Dialog
          label="Explanation"
          shape="drawer"
          actions={
            <>
              <CopyForChat account={explanation} />
              {timeline.stepOf(entry) && <button onClick={() => whatIf(entry)}>What if…</button>}
            </>
          }
          onClose={() => (asked.value = null)}
        >
          <AccountView {...explanation} />
        </Dialog>
      )}
      {supposition.value && <WhatIf openLog={openLog} timeline={timeline} supposed={supposition.value} />}
      {showsSheets.value && (
        <Sheets
          view={scene}
          asOf={step < timeline.steps ? pastMoment : null}
          onClose={() => (showsSheets.value = false)}
        />
      )}
    </main>
  );
}
