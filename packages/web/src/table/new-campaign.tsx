import { useSignal } from '@preact/signals';
import { parseValue, readRulebook, spaced } from '@tallystone/core';
import { ABILITIES, Text, unwrap } from '@tallystone/events';
import * as E from 'fp-ts/lib/Either.js';
import * as t from 'io-ts';
import { useMemo } from 'preact/hooks';
import { stringify as yamlOf } from 'yaml';
import { storedForTab } from '../browser/stored.ts';
import { drawSeed, loadDraft } from '../drafts/drafts.ts';
import { Dialog } from '../parts/dialog.tsx';
import { ChoiceField, Problem, TextField } from '../parts/fields.tsx';
import { playAtTable } from './campaigns.ts';

/** A member's fields as they were typed. One that is left empty takes the scenario's default. */
type Member = Readonly<Record<string, string>>;

const EMPTY = { title: '', dice: 'seeded', party: [{}] };
const form = storedForTab(
  'new-campaign',
  t.type({ title: Text, dice: Text, party: t.array(t.record(t.string, Text)) }),
  EMPTY,
);

const DICE = [
  ['seeded', 'Tallystone rolls'],
  ['table', 'We roll real dice'],
] as const;
/** The comma of "1,000 gp" separates nothing. */
const BETWEEN_THINGS = /(?<!\d),|,(?!\d{3}\b)/u;

function writtenMember(member: Member): object {
  const typed = (key: string) => member[key]?.trim() ?? '';
  const given = (keys: readonly string[]) =>
    Object.fromEntries(keys.filter(typed).map((key) => [key, parseValue(typed(key))]));
  return {
    name: typed('name'),
    ...given(['race', 'class', 'level', 'hp']),
    abilities: given(ABILITIES),
    gear: typed('gear')
      .split(BETWEEN_THINGS)
      .flatMap((thing) => thing.trim() || []),
  };
}

/** The form only writes a scenario, which is read as any other is. */
async function start(): Promise<void> {
  const { dice, party } = form.value;
  const title = form.value.title.trim() || 'New campaign';
  if (party.some(({ name }) => !name?.trim())) throw new Error('Give each character a name.');
  const name = `${title.replaceAll(/[/\\]/gu, '-')}.yaml`;
  const text = yamlOf({ title, dice, party: party.map(writtenMember) });
  const scenario = loadDraft({ name, text, seed: drawSeed(), companions: [] });
  if (E.isLeft(scenario)) throw new Error(scenario.left.map(({ message }) => message).join('\n'));
  await playAtTable(scenario.right, name);
  form.value = EMPTY;
}

export function NewCampaign({ onClose }: { readonly onClose: () => void }) {
  const { title, dice, party } = form.value;
  const { races, classes } = useMemo(() => unwrap(readRulebook()), []);
  const problem = useSignal<string | null>(null);
  const isBusy = useSignal(false);
  const change = (part: Partial<typeof form.value>) => (form.value = { ...form.value, ...part });
  const named = (ids: readonly string[]) => ids.map((id) => [id, spaced(id)] as const);

  function submit(event: Event): void {
    event.preventDefault();
    isBusy.value = true;
    start().catch((error: unknown) => {
      problem.value = E.toError(error).message;
      isBusy.value = false;
    });
  }

  return (
    <Dialog label="New campaign" shape="drawer" onClose={onClose}>
      <form class="new-campaign" onSubmit={submit}>
        <TextField label="Title" value={title} onChange={(typed) => change({ title: typed })} />
        <ChoiceField
          label="Dice"
          value={dice}
          choices={DICE}
          onChange={(chosen) => change({ dice: chosen })}
        />
        {party.map((member, seat) => {
          const field = (key: string, usual = '') => ({
            value: member[key] ?? usual,
            onChange: (typed: string) => change({ party: party.with(seat, { ...member, [key]: typed }) }),
          });
          return (
            <fieldset class="card" aria-label={`Character ${seat + 1}`}>
              <TextField label="Name" {...field('name')} />
              <ChoiceField label="Race" choices={named(races.ids)} {...field('race', 'human')} />
              <ChoiceField
                label="Class"
                choices={[['', 'none'], ...named(classes.ids)]}
                {...field('class')}
              />
              <TextField label="Level" hint="1" {...field('level')} />
              <TextField label="Hit points" hint="by class" {...field('hp')} />
              <div class="scores">
                {ABILITIES.map((ability) => (
                  <TextField label={ability.toUpperCase()} hint="10" {...field(ability)} />
                ))}
              </div>
              <div class="whole">
                <TextField label="Gear" hint="chainmail, longsword, 6 torches, 150 gp" {...field('gear')} />
              </div>
              {party.length > 1 && (
                <button
                  type="button"
                  class="quiet"
                  onClick={() => change({ party: party.toSpliced(seat, 1) })}
                >
                  Remove
                </button>
              )}
            </fieldset>
          );
        })}
        <Problem text={problem.value} />
        <button type="button" onClick={() => change({ party: [...party, {}] })}>
          Add a character
        </button>
        <button class="primary" disabled={isBusy.value}>
          Start the campaign
        </button>
      </form>
    </Dialog>
  );
}
