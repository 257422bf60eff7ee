import { useSignal } from '@preact/signals';
import {
  cautionAbout,
  formatCommand,
  MissingRoll,
  readAction,
  rehearse,
  rollPurpose,
  Scene,
  View,
  vocabularyOf,
  withFace,
  type Campaign,
} from '@tallystone/core';
import { oneOf, optional, Text, type Command } from '@tallystone/events';
import * as E from 'fp-ts/lib/Either.js';
import * as t from 'io-ts';
import { reporting, tell, warn } from '../browser/notices.tsx';
import { storedForTab } from '../browser/stored.ts';
import { Problem } from '../parts/fields.tsx';
import { orNull } from '../parts/or-null.ts';
import { Tabs } from '../parts/tabs.tsx';
import { ActionBox } from './action-box.tsx';
import { ActionForm, clearDice, lineOfForm } from './action-forms.tsx';
import { addToLog, onChangeOfCampaign, type OpenLog } from './campaigns.ts';
import { DiePrompt } from './die-prompt.tsx';

const MODES = ['Type', 'Form'] as const;
const mode = storedForTab('composer', oneOf(...MODES), 'Type');
const typed = storedForTab('action', Text, '');
const asksForDice = storedForTab('real-dice', t.boolean, false);
/** The action whose dice are being asked for, with the faces so far. */
const rolling = storedForTab('rolling', optional(Text), null);

onChangeOfCampaign(() => {
  typed.value = '';
  rolling.value = null;
  clearDice();
});

/** The first die of an action that nobody has rolled by hand, if it is wanted by hand. */
function dieWanted(campaign: Campaign, command: Command): { sides: number; question: string } | null {
  const decided = rehearse(campaign, command);
  const rolls = E.isRight(decided)
    ? decided.right.events.flatMap((event) => ('roll' in event ? event.roll : []))
    : [];
  const seeded = asksForDice.value ? rolls.find((roll) => roll.typed.includes(false)) : undefined;
  const missing = E.isLeft(decided) && decided.left instanceof MissingRoll ? decided.left : null;
  const die = missing ? { ...missing.purpose, sides: missing.sides } : seeded;
  if (die === undefined) return null;
  const scene = new Scene(campaign.state, campaign.firstRules);
  return { sides: die.sides, question: `${scene.name(die.who)}’s d${die.sides} ${rollPurpose(die, scene)}?` };
}

export function focusComposer(): void {
  document.querySelector<HTMLElement>('.composer :is(input, select)')?.focus();
}

export function Composer({ openLog }: { readonly openLog: OpenLog }) {
  const { campaign, history } = openLog.log;
  const vocabulary = vocabularyOf(campaign);
  const problem = useSignal<string | null>(null);
  const isBusy = useSignal(false);
  const pending = orNull(readAction(campaign, rolling.value ?? ''));
  const die = pending && dieWanted(campaign, pending);

  async function add(text: string): Promise<void> {
    if (isBusy.value) return;
    const command = readAction(campaign, text);
    problem.value = null;
    const wasRolling = rolling.value !== null;
    rolling.value = E.isRight(command) && dieWanted(campaign, command.right) ? text : null;
    if (rolling.value !== null) return;
    const line = typed.value;
    isBusy.value = true;
    try {
      const before = new View(campaign.state, campaign.firstRules);
      const entry = E.flatMap(command, (read) => rehearse(campaign, read));
      await addToLog(openLog, { type: 'act', text });
      const caution = E.isRight(entry) ? cautionAbout(entry.right, before) : null;
      if (caution !== null) warn(caution);
      if (mode.value === 'Form') clearDice();
      else if (typed.value === line) typed.value = '';
    } catch (error) {
      problem.value = E.toError(error).message;
      // The faces that were asked for are kept in the line, to be added again.
      if (wasRolling) [mode.value, typed.value] = ['Type', text];
    }
    isBusy.value = false;
    if (wasRolling) focusComposer();
  }

  function submit(event: Event): void {
    event.preventDefault();
    void add(mode.value === 'Type' ? typed.value : lineOfForm(vocabulary));
  }

  async function undo(): Promise<void> {
    const { latest } = history;
    isBusy.value = true;
    await addToLog(openLog, { type: 'undo' }).finally(() => (isBusy.value = false));
    tell(`Entry ${latest?.entry}, “${latest?.text}”, is undone. The log keeps a record of both.`);
  }

  if (pending && die)
    return (
      <DiePrompt
        {...die}
        action={rolling.value ?? ''}
        onFace={(face) => void add(formatCommand(withFace(pending, die.sides, face), vocabulary))}
        onCancel={() => (rolling.value = null)}
      />
    );
  const allReal = campaign.setup.dice === 'table';
  return (
    <div class="composer">
      <Problem text={problem.value} />
      <form onSubmit={submit} onInput={() => (problem.value = null)}>
        {mode.value === 'Type' ? (
          <ActionBox
            label="Action"
            value={typed.value}
            vocabulary={vocabulary}
            onChange={(line) => (typed.value = line)}
          />
        ) : (
          <ActionForm vocabulary={vocabulary} />
        )}
        <button
          class="primary"
          disabled={isBusy.value || (mode.value === 'Type' && typed.value.trim() === '')}
        >
          {isBusy.value ? 'Saving…' : 'Add'}
        </button>
      </form>
      <footer>
        <Tabs label="How to add an action" choices={MODES} chosen={mode} />
        <label>
          <input
            type="checkbox"
            checked={allReal || asksForDice.value}
            disabled={allReal}
            onChange={(event) => (asksForDice.value = event.currentTarget.checked)}
          />
          Ask me for each die
        </label>
        <button
          class="quiet"
          disabled={isBusy.value || !history.latest}
          title={history.latest?.text}
          onClick={() => void reporting(undo)}
        >
          Undo{history.latest && ` entry ${history.latest.entry}`}
        </button>
      </footer>
    </div>
  );
}
