import type { RuleChange, Seat, Timer } from '@tallystone/events';
import type { Immutable } from 'immer';
import { copyCharacter, type CharacterDraft } from '../characters/character.ts';
import { CAMPAIGN_STARTS } from '../clock/calendar.ts';
import type { Pile } from '../inventory/pile.ts';
import type { Absence } from '../table/absence.ts';

/**
 * The state as reducers see it. It holds no running ids, timestamps or dice positions, so that equal situations
 * are equal values. Whatever is marked readonly is replaced, never changed, and so copies may share it.
 */
export interface StateDraft {
  now: number;
  characters: CharacterDraft[];
  /** The last is the next to fall due. */
  agenda: Timer[];
  ruleChanges: readonly RuleChange[];
  absences: readonly Absence[];
  /** What lies where the party is. */
  ground: Pile;
}

export type State = Immutable<StateDraft>;

export function emptyState(): StateDraft {
  return { now: CAMPAIGN_STARTS, characters: [], agenda: [], ruleChanges: [], absences: [], ground: [] };
}

/** A private copy for reducers to change in place. `structuredClone` would take longer than a short run. */
export function copyState(state: State): StateDraft {
  return {
    now: state.now,
    characters: state.characters.map(copyCharacter),
    agenda: state.agenda.slice(),
    ruleChanges: state.ruleChanges,
    absences: state.absences,
    ground: state.ground,
  };
}

export function characterAt<C>(state: { readonly characters: readonly C[] }, who: Seat): C {
  const character = state.characters[who];
  if (character === undefined) throw new RangeError(`nobody has seat ${who}`);
  return character;
}
