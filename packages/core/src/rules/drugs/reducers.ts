import type { drugEvents, EventOf, Seat, TypesIn } from '@tallystone/events';
import type { Statistic } from '../../kernel/engine/system.ts';
import { cancel, schedule } from '../../kernel/state/agenda.ts';
import { unchanged, type Reducers } from '../../kernel/state/reducer.ts';
import { editCharacter, editNonStats, liftModifiers, type StateDraft } from '../../kernel/state/state.ts';
import { findHabit, newHabit, type HabitDraft } from './habit.ts';

function habitAt(state: StateDraft, who: Seat, drug: string): HabitDraft {
  const { habits } = editNonStats(state, who);
  const known = findHabit(habits, drug);
  if (known) return known;
  const habit = newHabit(drug);
  habits.push(habit);
  if (habits.length > 1) habits.sort((a, b) => (a.drug < b.drug ? -1 : 1));
  return habit;
}

function liftWithdrawalPenalties(state: StateDraft, who: Seat, drug: string, list = 'withdrawal'): void {
  liftModifiers(
    editCharacter(state, who),
    ({ source, about, until }) => source === list && about === drug && until === 0,
  );
}

function endWithdrawal(state: StateDraft, who: Seat, drug: string): HabitDraft {
  const habit = habitAt(state, who, drug);
  habit.withdrawal = 'no';
  liftWithdrawalPenalties(state, who, drug);
  liftWithdrawalPenalties(state, who, drug, 'craving');
  cancel(state, 'withdrawal', who, drug);
  return habit;
}

export const drugReducers: Reducers<TypesIn<typeof drugEvents>> = {
  offered: unchanged,
  overdosed: unchanged,
  'drugs-mixed': unchanged,
  dosed(state, { who, drug, manner, secondaryAt, tallyFallsAt }) {
    habitAt(state, who, drug).pending.push({ willing: manner === 'willing', buzzUntil: null });
    cancel(state, 'tally-falls', who, drug);
    schedule(state, tallyFallsAt, 'tally-falls', who, drug);
    schedule(state, secondaryAt, 'secondary', who, drug);
  },
  'buzz-began'(state, { who, drug, until, stage }) {
    const habit = habitAt(state, who, drug);
    habit.buzzes++;
    const newest = habit.pending.at(-1);
    if (stage === 'initial' && newest) newest.buzzUntil = until;
    schedule(state, until, 'buzz-ends', who, drug);
  },
  'buzz-ended'(state, { who, drug }) {
    habitAt(state, who, drug).buzzes--;
    liftModifiers(
      editCharacter(state, who),
      ({ source, about, until }) =>
        about === drug && until <= state.now && (source === 'initial' || source === 'secondary'),
    );
  },
  'dose-settled'(state, { who, drug, tally }) {
    const habit = habitAt(state, who, drug);
    habit.pending.shift();
    habit.tally = tally;
  },
  'tally-fell'(state, { who, drug, tally, fallsAgainAt }) {
    habitAt(state, who, drug).tally = tally;
    if (fallsAgainAt !== null) schedule(state, fallsAgainAt, 'tally-falls', who, drug);
  },
  'tally-reset'(state, { who, drug }) {
    habitAt(state, who, drug).tally = 0;
  },
  addicted(state, { who, drug }) {
    const habit = habitAt(state, who, drug);
    habit.addicted = true;
    habit.timesAddicted++;
  },
  'withdrawal-began'(state, { who, drug, saveAt, automatic }) {
    habitAt(state, who, drug).withdrawal = automatic ? 'automatic' : 'save';
    schedule(state, saveAt, 'withdrawal', who, drug);
  },
  'withdrawal-day-ended'(state, { who, drug, saveAt }) {
    habitAt(state, who, drug).withdrawal = 'save';
    liftWithdrawalPenalties(state, who, drug);
    schedule(state, saveAt, 'withdrawal', who, drug);
  },
  'withdrawal-saves-counted'(state, { who, drug, passed }) {
    habitAt(state, who, drug).savesPassed = passed;
  },
  relapsed(state, { who, drug, passed }) {
    endWithdrawal(state, who, drug).savesPassed = passed;
  },
  'tally-set'(state, { who, drug, tally, fallsAt }) {
    cancel(state, 'tally-falls', who, drug);
    habitAt(state, who, drug).tally = tally;
    schedule(state, fallsAt, 'tally-falls', who, drug);
  },
  'addiction-annulled'(state, { who, drug }) {
    const habit = endWithdrawal(state, who, drug);
    habit.savesPassed = 0;
    habit.addicted = false;
    habit.timesAddicted--;
  },
  recovered(state, { who, drug }) {
    const habit = endWithdrawal(state, who, drug);
    habit.addicted = false;
    habit.recovering = true;
    habit.savesPassed = 0;
  },
};

export const drugReactions: Reducers<'rejoined' | 'revived'> = {
  rejoined(state, { who, away }) {
    for (const dose of editCharacter(state, who).habits.flatMap(({ pending }) => pending))
      if (dose.buzzUntil !== null) dose.buzzUntil += away;
  },
  revived(state, { who }) {
    for (const habit of editCharacter(state, who).habits) {
      habit.pending = [];
      habit.buzzes = 0;
      habit.withdrawal = 'no';
    }
  },
};

/** The save against addiction asks only whether it has reached the threshold. */
export const TALLY: Statistic = {
  stat: 'tally',
  raisedBy: 'dose-settled',
  cap(state, { who, drug, tally }: EventOf<'dose-settled'>, { drugs }) {
    habitAt(state, who, drug).tally = Math.min(tally, drugs.get(drug).addictionThreshold);
  },
};

export const TIMES_ADDICTED: Statistic = {
  stat: 'times-addicted',
  raisedBy: 'addicted',
  cap(state, { who, drug }: EventOf<'addicted'>) {
    habitAt(state, who, drug).timesAddicted = 0;
  },
};
