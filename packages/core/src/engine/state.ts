import type { RuleChange, Seat, Timer } from '@tallystone/events';
import type { Immutable } from 'immer';
import { copyCharacter, type CharacterDraft } from '../characters/character.ts';
import { CAMPAIGN_STARTS } from '../clock/calendar.ts';
import { copyEncounter, type EncounterDraft, type Fights } from '../encounter/encounter.ts';
import { copyExpedition, type ExpeditionDraft } from '../expedition/expedition.ts';
import type { Pile } from '../inventory/pile.ts';
import type { Absence } from '../table/absence.ts';
import { copyEach } from './copy-each.ts';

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
  encounter: EncounterDraft | null;
  fights: Fights;
  expedition: ExpeditionDraft | null;
}

export type State = Immutable<StateDraft>;

export function emptyState(): StateDraft {
  return {
    now: CAMPAIGN_STARTS,
    characters: [],
    agenda: [],
    ruleChanges: [],
    absences: [],
    ground: [],
    encounter: null,
    fights: { met: 0, won: 0, lost: 0, escaped: 0, caught: 0 },
    expedition: null,
  };
}

/**
 * A private copy for reducers to change in place. `structuredClone` would take longer than a short run, and a spread
 * gives its copy another hidden class than the original's, which slows down every rule that reads both.
 */
export function copyState(state: State): StateDraft {
  return {
    now: state.now,
    characters: copyEach(state.characters, copyCharacter),
    agenda: state.agenda.slice(),
    ruleChanges: state.ruleChanges,
    absences: state.absences,
    ground: state.ground,
    encounter: state.encounter && copyEncounter(state.encounter),
    fights: state.fights,
    expedition: state.expedition && copyExpedition(state.expedition),
  };
}

export function characterAt<C>(state: { readonly characters: readonly C[] }, who: Seat): C {
  const character = state.characters[who];
  if (character === undefined) throw new RangeError(`nobody has seat ${who}`);
  return character;
}
