import { Modifier, RuleChange, Seat, Sheet, Timer } from '@tallystone/events';
import type { Immutable } from 'immer';
import { noteChange, noteNonStatChange } from './changes.ts';

/** The fields of a character that no score or modifier is worked out from, but by a house rule's measure. */
export interface NonStatFields {}

/** Each rule system adds its own fields to this, to `NonStatFields` and to `StateDraft`. */
export interface CharacterDraft extends NonStatFields {
  sheet: Sheet;
  presence: 'present' | 'away' | 'dead';
  /** Rules read these through `game/modifiers.ts`, where the reading is observed. */
  modifiers: readonly Modifier[];
}

/**
 * The state as reducers see it. It holds no running ids, timestamps or dice positions, so that equal situations
 * are equal values. Whatever is marked readonly is replaced, never changed, and so copies may share it.
 */
export interface StateDraft {
  now: number;
  /** To change one, a reducer calls `editCharacter` or `editNonStats`. */
  characters: Character[];
  /** The last is the next to fall due. */
  agenda: Timer[];
  ruleChanges: readonly RuleChange[];
}

export type Character = Immutable<CharacterDraft>;
export type State = Immutable<StateDraft>;

export function characterAt({ characters }: State, who: Seat): Character {
  return characters[who] ?? refuseSeat(who);
}

function refuseSeat(who: Seat): never {
  throw new RangeError(`nobody has seat ${who}`);
}

export function editCharacter(state: StateDraft, who: Seat): CharacterDraft {
  const character = characterAt(state, who) as CharacterDraft;
  noteChange(who);
  return character;
}

/** For a change that leaves the character's stats as they were. */
export function editNonStats(state: StateDraft, who: Seat): NonStatFields {
  const character = characterAt(state, who) as CharacterDraft;
  noteNonStatChange(who);
  return character;
}

export function liftModifiers(character: CharacterDraft, ends: (modifier: Modifier) => boolean): void {
  if (character.modifiers.length > 0)
    character.modifiers = character.modifiers.filter((modifier) => !ends(modifier));
}
