import { deepEqual, type conditionEvents, type Seat, type TimerKind, type TypesIn } from '@tallystone/events';
import { cancel, schedule } from '../../kernel/state/agenda.ts';
import { copyEach } from '../../kernel/state/copy-each.ts';
import { unchanged, type Reducers } from '../../kernel/state/reducer.ts';
import { editCharacter, editNonStats, liftModifiers, type StateDraft } from '../../kernel/state/state.ts';
import type { Held } from './state.ts';

function withRow<Row extends { readonly id: string }>(
  rows: readonly Row[],
  id: string,
  row: Row | null,
): Row[] {
  const others = rows.filter((other) => other.id !== id);
  if (row === null) return others;
  const after = others.findIndex((other) => other.id > id);
  others.splice(after < 0 ? others.length : after, 0, row);
  return others;
}

function change(state: StateDraft, who: Seat, id: string, changes: Partial<Held>): void {
  const character = editCharacter(state, who);
  character.conditions = copyEach(character.conditions, (held) => {
    if (held.id !== id) return held;
    const { level = held.level, latent = held.latent, saves = held.saves, passes = held.passes } = changes;
    return { id, level, latent, conferred: held.conferred, saves, passes };
  });
}

function reschedule(state: StateDraft, due: number | null, kind: TimerKind, who: Seat, id: string): void {
  cancel(state, kind, who, id);
  if (due !== null) schedule(state, due, kind, who, id);
}

export const conditionReducers: Reducers<TypesIn<typeof conditionEvents>> = {
  'condition-began'(state, { who, condition: id, conferred, showsAt, saveAt, endsAt }) {
    const character = editCharacter(state, who);
    const held = { id, level: 1, latent: showsAt !== null, conferred, saves: 0, passes: 0 };
    character.conditions = withRow(character.conditions, id, held);
    if (showsAt !== null) schedule(state, showsAt, 'condition-shows', who, id);
    if (saveAt !== null) schedule(state, saveAt, 'condition-save', who, id);
    if (endsAt !== null) schedule(state, endsAt, 'condition-ends', who, id);
  },
  'condition-showed': (state, { who, condition }) => change(state, who, condition, { latent: false }),
  'condition-warded': unchanged,
  'condition-renewed'(state, { who, condition, how, saveAt, endsAt }) {
    if (how === 'restarts') {
      change(state, who, condition, { saves: 0, passes: 0 });
      reschedule(state, saveAt, 'condition-save', who, condition);
    }
    if (how !== 'repeats') cancel(state, 'condition-ends', who, condition);
    if (endsAt !== null) schedule(state, endsAt, 'condition-ends', who, condition);
  },
  'condition-moved': (state, { who, condition, level }) => change(state, who, condition, { level }),
  'condition-counted'(state, { who, condition, saves, passes, saveAt }) {
    const held = state.characters[who]?.conditions.find(({ id }) => id === condition);
    if (held?.saves !== saves || held.passes !== passes) change(state, who, condition, { saves, passes });
    schedule(state, saveAt, 'condition-save', who, condition);
  },
  'condition-ended'(state, { who, condition }) {
    const character = editCharacter(state, who);
    character.conditions = withRow(character.conditions, condition, null);
    liftModifiers(
      character,
      ({ source, about, until }) => source === 'course' && about === condition && until === 0,
    );
    for (const kind of ['condition-shows', 'condition-save', 'condition-ends'] as const)
      cancel(state, kind, who, condition);
  },
  'effects-timed'(state, { who, about, until }) {
    const isSet = state.agenda.some(
      (it) => it.due === until && it.kind === 'effects-end' && it.who === who && it.about === about,
    );
    if (!isSet) schedule(state, until, 'effects-end', who, about);
  },
  'effects-ended'(state, { who, modifiers }) {
    liftModifiers(editCharacter(state, who), (modifier) =>
      modifiers.some((ended) => deepEqual(ended, modifier)),
    );
  },
  counted(state, { who, counter: id, value }) {
    const character = editCharacter(state, who);
    character.counters = withRow(character.counters, id, value === 0 ? null : { id, value });
  },
  triggered: unchanged,
  'marched-for'(state, { who, seconds }) {
    editNonStats(state, who).marched += seconds;
  },
  'moment-awaited': (state, { who, moment, at }) => schedule(state, at, 'moment', who, moment),
  'load-step-noted'(state, { who, step }) {
    editCharacter(state, who).notedStep = step;
  },
};

export const conditionReactions: Reducers<'revived' | 'woke'> = {
  woke(state, { who, night }) {
    if (night !== 'very-short' && state.characters[who]?.marched) editNonStats(state, who).marched = 0;
  },
  revived(state, { who }) {
    editCharacter(state, who).conditions = [];
  },
};
