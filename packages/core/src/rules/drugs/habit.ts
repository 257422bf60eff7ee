import type { Immutable } from 'immer';
import { copyEach } from '../../kernel/state/copy-each.ts';

/** A dose that waits for its secondary save. */
export interface PendingDose {
  readonly willing: boolean;
  /** When its buzz ends, or null if the first effect did not take hold. */
  buzzUntil: number | null;
}

/** One character's history with one drug. */
export interface HabitDraft {
  readonly drug: string;
  /** The oldest first. */
  pending: PendingDose[];
  /** How many doses' buzzes are running. */
  buzzes: number;
  /** A rule that needs more than whether it has reached the threshold reads it through `tallyOf`. */
  tally: number;
  addicted: boolean;
  /** `automatic` is a day of withdrawal that will end in its effects with no save. */
  withdrawal: 'no' | 'save' | 'automatic';
  savesPassed: number;
  timesAddicted: number;
  recovering: boolean;
}

export type Habit = Immutable<HabitDraft>;

declare module '../../kernel/state/state.ts' {
  interface NonStatFields {
    /** In the order of the drugs' ids. */
    habits: HabitDraft[];
  }
}

export function newHabit(drug: string): HabitDraft {
  return {
    drug,
    pending: [],
    buzzes: 0,
    tally: 0,
    addicted: false,
    withdrawal: 'no',
    savesPassed: 0,
    timesAddicted: 0,
    recovering: false,
  };
}

export function copyHabit(habit: Habit): HabitDraft {
  const { drug, buzzes, tally, addicted, withdrawal, savesPassed, timesAddicted, recovering } = habit;
  const pending = copyEach(habit.pending, ({ willing, buzzUntil }) => ({ willing, buzzUntil }));
  return { drug, pending, buzzes, tally, addicted, withdrawal, savesPassed, timesAddicted, recovering };
}

export function findHabit<H extends Habit>(habits: readonly H[], drug: string): H | undefined {
  for (const habit of habits) if (habit.drug === drug) return habit;
  return undefined;
}

const NEVER_TAKEN: Habit = newHabit('');

export function habitOf(character: { readonly habits: readonly Habit[] }, drug: string): Habit {
  return findHabit(character.habits, drug) ?? NEVER_TAKEN;
}
