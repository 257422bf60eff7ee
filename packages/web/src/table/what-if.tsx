import { useSignal } from '@preact/signals';
import {
  amendmentFor,
  changedStart,
  meaningOf,
  otherReadings,
  vary,
  vocabularyOf,
  type Log,
  type Varied,
} from '@tallystone/core';
import { optional, Text, type Edit } from '@tallystone/events';
import { parseChange } from '@tallystone/sim';
import * as E from 'fp-ts/lib/Either.js';
import * as t from 'io-ts';
import { useMemo } from 'preact/hooks';
import { tell } from '../browser/notices.tsx';
import { storedForTab } from '../browser/stored.ts';
import { Dialog } from '../parts/dialog.tsx';
import { ChoiceField, Labelled, Problem, TextField } from '../parts/fields.tsx';
import { orNull } from '../parts/or-null.ts';
import { useSettled } from '../parts/settled.ts';
import { labelOf } from '../parts/wording.ts';
import { ActionBox } from './action-box.tsx';
import { addToLog, onChangeOfCampaign, type OpenLog } from './campaigns.ts';
import { Histories } from './histories.tsx';
import { RulingsThatMatter } from './rulings-that-matter.tsx';
import type { Timeline } from './timeline.ts';

const CHANGES = {
  instead: 'another action in its place',
  insert: 'one more action before it',
  drop: 'it never happened',
  ruling: 'another ruling from then on',
  start: 'another ruling from the start',
};

interface Supposition {
  readonly at: string;
  readonly how: keyof typeof CHANGES;
  readonly action: string;
  /** `PATH=VALUE`. */
  readonly ruling: string;
  readonly faces: string;
  readonly why: string;
}

export const supposition = storedForTab<Supposition | null>(
  'what-if',
  optional(t.type({ at: Text, how: t.keyof(CHANGES), action: Text, ruling: Text, faces: Text, why: Text })),
  null,
);

onChangeOfCampaign(() => (supposition.value = null));

export function suppose(at: number, how: Supposition['how'], action = ''): void {
  supposition.value = { at: String(at), how, action, ruling: '', faces: '', why: '' };
}

function editOf({ at, how, action, ruling }: Supposition): Edit | null {
  if (how === 'start') return null;
  if (how === 'ruling') return { at: Number(at), how: 'insert', action: ruling && `rule ${ruling}` };
  return { at: Number(at), how, action: how === 'drop' ? null : action };
}

function questionOf({ at, how, action }: Supposition): string {
  const supposed = {
    instead: `entry ${at} had been “${action}”`,
    insert: `“${action}” had come before entry ${at}`,
    drop: `entry ${at} had never happened`,
    ruling: `another ruling had held from entry ${at}`,
    start: 'another ruling had held from the start',
  };
  return `What if ${supposed[how]}?`;
}

/** What is shown is the amendment itself, so adopting it does exactly that. */
function requestOf(supposed: Supposition) {
  const { how, ruling, faces, why } = supposed;
  const change = parseChange(ruling);
  const changes = how === 'start' && E.isRight(change) ? [change.right] : [];
  return { type: 'amend', edit: editOf(supposed), changes, faces, why } as const;
}

/** What cannot be adopted, such as a change that needs real dice, can often still be shown. */
function tryOut(log: Log, supposed: Supposition): { varied: Varied | null; objection: string | null } {
  const request = requestOf(supposed);
  const { edit, changes } = request;
  if (edit ? edit.action?.trim() === '' : changes.length === 0) return { varied: null, objection: null };
  const amended = amendmentFor(log, request);
  if (E.isRight(amended)) return { varied: amended.right, objection: null };
  const stands = !edit || log.history.standing.some(({ entry }) => entry === edit.at);
  const start = edit ? null : orNull(changedStart(log.campaign, changes));
  const varied = stands ? orNull(vary(log.campaign, { edit, start })) : null;
  return { varied, objection: amended.left };
}

export function WhatIf({
  openLog,
  timeline,
  supposed,
}: {
  openLog: OpenLog;
  timeline: Timeline;
  supposed: Supposition;
}) {
  const settled = useSettled(supposed);
  const { at, how, action, ruling, faces } = settled;
  const { varied, objection } = useMemo(
    () => tryOut(openLog.log, settled),
    [openLog, at, how, action, ruling, faces],
  );
  const failure = useSignal<string | null>(null);
  const step = timeline.stepOf(Number(supposed.at)) ?? 1;
  const scene = timeline.sceneAt(step - 1);
  const played = timeline.campaign.entries[step - 1];
  const isSame = how === 'instead' && action.trim() === played?.text;
  const field = (key: keyof Supposition) => ({
    value: supposed[key],
    onChange: (value: string) => (supposition.value = { ...supposed, [key]: value }),
  });
  const readings = otherReadings(supposed.how === 'start' ? scene.firstRules : scene.rules).map(
    ({ ruling, reading }) =>
      [`${ruling.path}=${reading}`, `${labelOf(ruling.name)}: ${meaningOf(ruling, reading)}`] as const,
  );

  async function adopt(): Promise<void> {
    try {
      await addToLog(openLog, requestOf(supposed));
      supposition.value = null;
      tell('The amendment is in the log. What was first written stays visible under “With corrections”.');
    } catch (error) {
      failure.value = E.toError(error).message;
    }
  }

  const isRuling = supposed.how === 'ruling' || supposed.how === 'start';
  const isChoosing = isRuling && supposed.ruling === '';
  const canAdopt = varied !== null && objection === null && !isSame && settled === supposed;
  const actions = (
    <button class="primary" disabled={!canAdopt} onClick={() => void adopt()}>
      Adopt as an amendment
    </button>
  );
  return (
    <Dialog label="What if" shape="wide" actions={actions} onClose={() => (supposition.value = null)}>
      <div class="supposition">
        {supposed.how !== 'start' && <TextField label="At entry" {...field('at')} />}
        <ChoiceField label="Suppose" choices={Object.entries(CHANGES)} {...field('how')} />
        {isRuling && (
          <ChoiceField
            label="Ruling"
            choices={[['', 'Choose a ruling…'], ...readings]}
            {...field('ruling')}
          />
        )}
        {supposed.how === 'drop' && (
          <Labelled label="Dropped">
            <input value={played?.text} disabled />
          </Labelled>
        )}
        {(supposed.how === 'instead' || supposed.how === 'insert') && (
          <div class="field">
            <span>Action</span>
            <ActionBox label="The other action" vocabulary={vocabularyOf(scene)} {...field('action')} />
          </div>
        )}
        <TextField label="Real dice for new rolls" hint="d20=11" {...field('faces')} />
        <TextField label="The reason, for the log" {...field('why')} />
      </div>
      <Problem
        text={
          failure.value ??
          objection?.replace(/--faces(?=,)/u, 'the real dice').replace('--faces ', '') ??
          null
        }
      />
      {varied && !isSame && <Histories title={questionOf(settled)} varied={varied} />}
      {isChoosing && (
        <RulingsThatMatter
          campaign={timeline.campaign}
          onPick={(picked) => (supposition.value = { ...supposed, how: 'start', ruling: picked })}
        />
      )}
      {(varied === null || isSame) && objection === null && !isChoosing && (
        <p class="empty">
          Make a change above to see both histories. The log is untouched until you adopt it.
        </p>
      )}
    </Dialog>
  );
}
