import { quoted, VERBS, type Vocabulary } from '@tallystone/core';
import { oneOf, Text, type Action } from '@tallystone/events';
import * as t from 'io-ts';
import { ChoiceField, TextField } from '../parts/fields.tsx';
import { storedForTab } from '../browser/stored.ts';

interface Blank {
  readonly label: string;
  /** Its value until it is changed, or the values to choose from. */
  readonly first: string | ((vocabulary: Vocabulary) => readonly string[]);
  readonly hint?: string;
  readonly write?: (value: string) => string;
}

const names = (vocabulary: Vocabulary) => vocabulary.names;
const option = (key: string) => (value: string) => `${key}=${value}`;

const WHO: Blank = { label: 'Who', first: (vocabulary) => [...names(vocabulary), 'party'], write: quoted };
const EVERYONE: Blank = { ...WHO, first: (vocabulary) => ['party', ...names(vocabulary)] };
const DRUG: Blank = { label: 'Drug', first: ({ rules }) => rules.drugs.ids };
const THINGS: Blank = { label: 'What', first: '', hint: '300 gp' };
const POINTS: Blank = { label: 'Points', first: '1' };
const DICE: Blank = { label: 'Real dice', first: '', hint: 'd20=11,4' };

/** A form only writes a line. The grammar reads it, as it does a typed one. */
const FORMS: { readonly [Verb in Action['type']]?: readonly Blank[] } = {
  wait: [{ label: 'For', first: '1h' }, DICE],
  sleep: [
    EVERYONE,
    { label: 'For', first: '8h' },
    { label: 'Interruptions', first: '', hint: '0', write: option('interruptions') },
    DICE,
  ],
  downtime: [{ label: 'For', first: '1d' }, DICE],
  dose: [WHO, DRUG, { label: 'Manner', first: () => ['', 'willing'] }, DICE],
  offer: [WHO, DRUG, DICE],
  teleport: [EVERYONE, { label: 'To zone', first: '+5', write: option('zone') }],
  pickup: [WHO, THINGS],
  drop: [WHO, THINGS],
  damage: [WHO, POINTS],
  heal: [WHO, POINTS],
  note: [{ label: 'Text', first: '' }],
  mark: [{ label: 'Name of the evening', first: '' }],
};

const Form = t.type({
  verb: oneOf(...(Object.keys(FORMS) as Action['type'][])),
  values: t.record(t.string, Text),
});
const form = storedForTab('form', Form, { verb: 'sleep', values: {} });

function filledIn(vocabulary: Vocabulary) {
  const { verb, values } = form.value;
  return (FORMS[verb] ?? []).map((blank) => {
    const typed = values[blank.label];
    if (typeof blank.first === 'string') return { ...blank, choices: null, value: typed ?? blank.first };
    const choices = blank.first(vocabulary);
    return { ...blank, choices, value: choices.find((choice) => choice === typed) ?? choices[0] ?? '' };
  });
}

export function lineOfForm(vocabulary: Vocabulary): string {
  const words = filledIn(vocabulary).flatMap(({ value, write }) =>
    value.trim() ? (write?.(value) ?? value) : [],
  );
  return [form.value.verb, ...words].join(' ');
}

/** Faces belong to one action, and must not be used again by the next. */
export function clearDice(): void {
  form.value = { ...form.value, values: { ...form.value.values, [DICE.label]: '' } };
}

export function ActionForm({ vocabulary }: { readonly vocabulary: Vocabulary }) {
  const { verb, values } = form.value;
  return (
    <div class="action-form" title={VERBS[verb].summary}>
      <ChoiceField
        label="Kind of action"
        value={verb}
        choices={Object.keys(FORMS)}
        onChange={(chosen) => (form.value = { verb: chosen as Action['type'], values: {} })}
      />
      {filledIn(vocabulary).map(({ label, value, choices, hint = '' }) => {
        const onChange = (typed: string) => (form.value = { verb, values: { ...values, [label]: typed } });
        if (choices === null)
          return <TextField label={label} value={value} hint={hint} onChange={onChange} />;
        const named = choices.map((choice) => [choice, choice || 'ordinary'] as const);
        return <ChoiceField label={label} value={value} choices={named} onChange={onChange} />;
      })}
    </div>
  );
}
