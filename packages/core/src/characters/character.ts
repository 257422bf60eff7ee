import type { Fatigue, Modifier, Scores, Sheet } from '@tallystone/events';
import type { Immutable } from 'immer';
import { copyHabit, type HabitDraft } from '../drugs/habit.ts';
import { noGear, type Gear } from '../inventory/gear.ts';
import type { Night } from '../sleep/night.ts';

export interface CharacterDraft {
  sheet: Sheet;
  presence: 'present' | 'away' | 'dead';
  /** Hit points lost. */
  wounds: number;
  abilityDamage: Scores;
  modifiers: readonly Modifier[];

  /** The fatigue that sleep can lift. A drug's is among the modifiers. */
  fatigue: Fatigue;
  /** Whether several causes of fatigue add up to exhaustion, which an hour's rest undoes. */
  compounded: boolean;
  night: Night | null;

  zone: number;
  bodyZone: number;
  lagSavesInARow: number;

  /** In the order of the drugs' ids. */
  habits: HabitDraft[];
  gear: Gear;
}

export type Character = Immutable<CharacterDraft>;

export function newCharacter(sheet: Sheet): CharacterDraft {
  return {
    sheet,
    presence: 'present',
    wounds: 0,
    abilityDamage: { str: 0, dex: 0, con: 0, int: 0, wis: 0, cha: 0 },
    modifiers: [],
    fatigue: 'none',
    compounded: false,
    night: null,
    zone: 0,
    bodyZone: 0,
    lagSavesInARow: 0,
    habits: [],
    gear: noGear(),
  };
}

export function copyCharacter(character: Character): CharacterDraft {
  return { ...character, habits: character.habits.map(copyHabit) };
}
