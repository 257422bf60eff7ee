import { useSignal } from '@preact/signals';
import { parseValue, quoted } from '@tallystone/core';
import { Drug, nameKey, Text } from '@tallystone/events';
import { pathOf, type Scenario } from '@tallystone/sim';
import * as E from 'fp-ts/lib/Either.js';
import * as t from 'io-ts';
import { Problem, TextField } from '../parts/fields.tsx';
import { labelOf } from '../parts/wording.ts';
import { storedForTab } from '../browser/stored.ts';
import { tell } from '../browser/notices.tsx';
import { changeDraft, draft, loadDraft, openDraft } from '../drafts/drafts.ts';
import { withSetting } from '../drafts/edit-text.ts';

const TRIAL_DAYS = 14;

/** What each field starts as, and what it asks for. */
const FIELDS = {
  name: ['', 'What the players call it'],
  price: ['5 gp', 'For one dose'],
  taken: ['ingested', 'Or contact, inhaled, injury'],
  dc: ['13', 'To resist a dose'],
  buzz: ['1d4 hours', 'How long it lasts'],
  initial: ['+2 attack, -1 ac', 'Effects at once, with commas between'],
  secondary: ['2d4 temporary hp', 'Effects after the second save'],
  addictionDc: ['12', 'To avoid the habit'],
  addictionThreshold: ['2', 'The tally at which that save is made'],
  withdrawalDc: ['13', 'On each day without'],
  withdrawal: ['fatigued, 2 con damage', 'Effects of failing that save'],
  recoveryThreshold: ['5', 'Saves to break the habit'],
  compulsionDc: ['12', 'To turn down an offer'],
  crash: ['', 'Effects when the buzz ends, such as fatigued'],
  overdose: ['', 'Effects of a dose taken during the buzz'],
} as const satisfies Partial<Record<keyof typeof Drug.props, readonly [first: string, help: string]>>;
type Key = keyof typeof FIELDS;
const KEYS = Object.keys(FIELDS) as Key[];
const LISTS: readonly Key[] = ['initial', 'secondary', 'withdrawal', 'crash', 'overdose'];

const typed = storedForTab('drug', t.record(t.string, Text), {});
const textAt = (key: Key) => typed.value[key] ?? FIELDS[key][0];

function writtenValue(key: Key): unknown {
  const text = textAt(key).trim();
  if (LISTS.includes(key)) return text.split(',').flatMap((effect) => effect.trim() || []);
  return key === 'name' ? text : parseValue(text);
}

/** The same party and rules, with the first member on a dose a day and then on none. */
function trialOf(text: string, drug: string, user: string): string {
  const habit = (key: string) => pathOf(user, 'drugs', drug, key);
  const parts = {
    title: `A fortnight on ${textAt('name').trim()}, and one without`,
    dice: undefined,
    expedition: undefined,
    script: [
      { repeat: TRIAL_DAYS, do: [`dose ${quoted(user)} ${drug}`, 'downtime 1d'] },
      `downtime ${TRIAL_DAYS}d`,
    ],
    measure: [
      { 'ever addicted': `${habit('timesAddicted')} >= 1` },
      { 'addicted at the end': habit('addicted') },
      { dead: `not ${pathOf(user, 'alive')}` },
    ],
  };
  return Object.entries(parts).reduce((so, [key, value]) => withSetting(so, [key], value), text);
}

export function DrugForm({ scenario, onAdded }: { scenario: Scenario; onAdded: () => void }) {
  const problem = useSignal<string | null>(null);
  const id = textAt('name')
    .trim()
    .toLowerCase()
    .replaceAll(/['’]/gu, '')
    .replaceAll(/[^\p{L}\d]+/gu, '-');

  function add(asTrial: boolean): void {
    const drug = Object.fromEntries(KEYS.map((key) => [key, writtenValue(key)]));
    const added = withSetting(draft.value.text, ['rules', 'drugs', id], drug);
    const text = asTrial ? trialOf(added, id, scenario.setup.party[0]?.sheet.name ?? '') : added;
    const checked = loadDraft({ ...draft.value, text });
    if (nameKey(id) === '') problem.value = 'Give the drug a name.';
    else if (scenario.rules.drugs.index.find(id))
      problem.value = 'There is a drug of that name already. Change it under Numbers.';
    else if (E.isLeft(checked)) problem.value = checked.left.map(({ message }) => message).join('\n');
    else {
      if (asTrial) openDraft({ name: `${id}.yaml`, text }, draft.value.companions);
      changeDraft(asTrial ? { original: '' } : { text });
      tell(
        asTrial
          ? `The trial is a new scenario, ${draft.value.name}.`
          : `Added. A script can now say: dose WHO ${id}`,
      );
      onAdded();
    }
  }

  function submit(event: Event): void {
    event.preventDefault();
    add(true);
  }

  return (
    <form class="drug-form" onSubmit={submit}>
      {KEYS.map((key) => (
        <div class={LISTS.includes(key) || key === 'name' ? 'whole' : undefined}>
          <TextField
            label={labelOf(key)}
            value={textAt(key)}
            onChange={(value) => (typed.value = { ...typed.value, [key]: value })}
          />
          <small class="faint">{FIELDS[key][1]}</small>
        </div>
      ))}
      <footer class="whole">
        <Problem text={problem.value} />
        <button class="primary">Try it for a fortnight</button>
        <button type="button" onClick={() => add(false)}>
          Add it to this scenario
        </button>
      </footer>
    </form>
  );
}
