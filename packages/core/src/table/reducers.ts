import type { tableEvents, TypesIn } from '@tallystone/events';
import type { CharacterDraft } from '../characters/character.ts';
import { liftModifiers } from '../characters/reducers.ts';
import { cancel, cancelAll, schedule } from '../clock/agenda.ts';
import { findHabit } from '../drugs/habit.ts';
import { drugReducers } from '../drugs/reducers.ts';
import { unchanged, type Reducers } from '../engine/reducer.ts';
import { characterAt } from '../engine/state.ts';

/** Moves every time that a character holds, so that none of it ran while they were away. */
function postpone(character: CharacterDraft, seconds: number): void {
  character.modifiers = character.modifiers.map((modifier) => ({
    ...modifier,
    until: modifier.until === 0 ? 0 : modifier.until + seconds,
  }));
  if (character.night) character.night = { ...character.night, since: character.night.since + seconds };
  for (const habit of character.habits) {
    habit.pending = habit.pending.map((dose) => ({
      ...dose,
      buzzUntil: dose.buzzUntil === null ? null : dose.buzzUntil + seconds,
    }));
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
    characterAt(state, who).presence = 'away';
    const absence = { who, since: state.now, timers: state.agenda.filter((timer) => timer.who === who) };
    state.absences = [...state.absences, absence].toSorted((a, b) => a.who - b.who);
    cancelAll(state, who);
  },
  rejoined(state, { who, away, timers }) {
    const character = characterAt(state, who);
    character.presence = 'present';
    postpone(character, away);
    state.absences = state.absences.filter((absence) => absence.who !== who);
    for (const { due, kind, about } of timers) schedule(state, due, kind, who, about);
  },
  levelled(state, { who, sheet }) {
    characterAt(state, who).sheet = sheet;
  },
  overruled: unchanged,
  'sheet-rewritten'(state, { who, sheet }) {
    characterAt(state, who).sheet = sheet;
  },
  'fatigue-set'(state, { who, fatigue }) {
    const character = characterAt(state, who);
    character.fatigue = fatigue;
    character.compounded = false;
    liftModifiers(character, ({ stat }) => stat === 'fatigue');
  },
  'body-zone-set'(state, { who, zone }) {
    const character = characterAt(state, who);
    character.bodyZone = zone;
    character.lagSavesInARow = 0;
    if (character.night) character.night = { ...character.night, lag: Math.abs(character.zone - zone) };
    liftModifiers(character, ({ stat }) => stat === 'jet-lag');
  },
  'tally-set'(state, { who, drug, tally, fallsAt }) {
    cancel(state, 'tally-falls', who, drug);
    drugReducers['tally-fell'](state, { type: 'tally-fell', who, drug, tally, fallsAgainAt: fallsAt });
  },
  'addiction-annulled'(state, { who, drug }) {
    drugReducers.relapsed(state, { type: 'relapsed', who, drug, passed: 0 });
    const habit = findHabit(characterAt(state, who).habits, drug);
    if (habit === undefined) return;
    habit.addicted = false;
    habit.timesAddicted--;
  },
  revived(state, { who }) {
    const character = characterAt(state, who);
    character.presence = 'present';
    character.modifiers = [];
    character.night = null;
    for (const habit of character.habits) {
      habit.pending = [];
      habit.buzzes = 0;
      habit.withdrawal = 'no';
    }
  },
};
