import { byAbility, type Fatigue, type Modifier, type Scores, type Sheet } from '@tallystone/events';
import type { Immutable } from 'immer';
import { copyHabit, type HabitDraft } from '../drugs/habit.ts';
import { copyEach } from '../engine/copy-each.ts';
import { noGear, type Gear } from '../inventory/gear.ts';
import { copyNight, type NightDraft } from '../sleep/night-state.ts';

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
  night: NightDraft | null;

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
    abilityDamage: byAbility(() => 0),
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
  return {
    sheet: character.sheet,
    presence: character.presence,
    wounds: character.wounds,
    abilityDamage: character.abilityDamage,
    modifiers: character.modifiers,
    fatigue: character.fatigue,
    compounded: character.compounded,
    night: character.night && copyNight(character.night),
    zone: character.zone,
    bodyZone: character.bodyZone,
    lagSavesInARow: character.lagSavesInARow,
    habits: copyEach(character.habits, copyHabit),
    gear: character.gear,
  };
}
