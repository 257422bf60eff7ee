import { Seat, Timer, type tableEvents, type TimerKind, type TypesIn } from '@tallystone/events';
import { cancelAll, schedule } from '../../kernel/state/agenda.ts';
import { unchanged, type Reducers } from '../../kernel/state/reducer.ts';
import { editCharacter } from '../../kernel/state/state.ts';

/** A character who has left the table, with the timers that wait for their return. */
interface Absence {
  readonly who: Seat;
  readonly since: number;
  readonly timers: readonly Timer[];
}

declare module '../../kernel/state/state.ts' {
  interface StateDraft {
    absences: readonly Absence[];
  }
}

export const tableReducers: Reducers<TypesIn<typeof tableEvents>> = {
  'rule-changed'(state, { change }) {
    // Only a path's latest value matters, so a rule that is changed back and forth does not grow the state.
    state.ruleChanges = [...state.ruleChanges.filter(({ path }) => path !== change.path), change];
  },
  noted: unchanged,
  marked: unchanged,
  left(state, { who }) {
    editCharacter(state, who).presence = 'away';
    const absence = { who, since: state.now, timers: state.agenda.filter((timer) => timer.who === who) };
    state.absences = [...state.absences, absence].toSorted((a, b) => a.who - b.who);
    cancelAll(state, who);
  },
  rejoined(state, { who, away, timers }) {
    const character = editCharacter(state, who);
    character.presence = 'present';
    // Nothing ran while they were away.
    character.modifiers = character.modifiers.map((modifier) => ({
      ...modifier,
      until: modifier.until && modifier.until + away,
    }));
    state.absences = state.absences.filter((absence) => absence.who !== who);
    for (const { due, kind, about } of timers) schedule(state, due, kind as TimerKind, who, about);
  },
  levelled(state, { who, sheet }) {
    editCharacter(state, who).sheet = sheet;
  },
  'experience-gained'(state, { who, points }) {
    editCharacter(state, who).xp += points;
  },
  'spell-noted': unchanged,
  overruled: unchanged,
  revived(state, { who }) {
    const character = editCharacter(state, who);
    character.presence = 'present';
    character.modifiers = [];
  },
};
