import { compact, Event, Seat, Sheet } from '@tallystone/events';
import { CAMPAIGN_STARTS } from '../state/calendar.ts';
import { changes } from '../state/changes.ts';
import { copyEach } from '../state/copy-each.ts';
import type { Reducers } from '../state/reducer.ts';
import {
  editCharacter,
  type Character,
  type CharacterDraft,
  type State,
  type StateDraft,
} from '../state/state.ts';
import type { Slice, System } from './system.ts';

type Recipe = (state: StateDraft, event: Event) => void;

/** How the state of these systems starts, is copied, and takes an event. */
export function foldingOf(systems: readonly System[]) {
  const characterSlices = systems.flatMap(({ character }) => character ?? []);
  const stateSlices = systems.flatMap(({ state }) => state ?? []);

  function copyCharacter(character: Character): Character {
    const copy = { ...blank };
    copy.sheet = character.sheet;
    copy.presence = character.presence;
    copy.modifiers = character.modifiers;
    for (const slice of characterSlices) slice.copy(character, copy);
    return copy;
  }

  /**
   * A private copy for reducers to change in place. `structuredClone` would take longer than a short run. If only
   * some seats are `changing`, it shares the other characters.
   */
  function copyState(state: State, changing?: readonly Seat[]): StateDraft {
    const characters = copyEach(state.characters, (character, who) =>
      changing?.includes(who) === false ? character : copyCharacter(character),
    );
    const { now, agenda, ruleChanges } = state;
    const copy = { now, characters, agenda: agenda.slice(), ruleChanges } as StateDraft;
    for (const slice of stateSlices) slice.copy(state, copy);
    return copy;
  }

  const blank = initialOf<CharacterDraft>(
    { sheet: {} as Sheet, presence: 'present', modifiers: [] },
    characterSlices,
  );
  const empty = initialOf<StateDraft>(
    { now: CAMPAIGN_STARTS, characters: [], agenda: [], ruleChanges: [] },
    stateSlices,
  );
  const seating: Reducers<'seated'> = {
    seated(state, { sheet }) {
      editCharacter(state, state.characters.push(copyCharacter(blank)) - 1).sheet = sheet;
    },
  };
  const recipes = recipesOf([
    seating,
    ...systems.map(({ reducers }) => reducers),
    ...systems.map(({ reactions }) => reactions),
  ]);

  return {
    emptyState: () => copyState(empty),
    copyState,
    /** The one recipe for every event. At the table it gets an immer draft, and in a batch a private copy. */
    reduce: (state: StateDraft, event: Event): void => {
      changes.count++;
      recipes.get(event.type)?.(state, event);
    },
  };
}

/** Every copy of a character is spread from this one object, and so has one hidden class. */
function initialOf<Draft>(own: Partial<Draft>, slices: readonly Slice<Draft>[]): Draft {
  return compact(Object.assign(own, ...slices.map(({ initial }) => initial)) as object) as Draft;
}

function recipesOf(tables: readonly System['reducers'][]): ReadonlyMap<string, Recipe> {
  const recipes = new Map<string, Recipe>();
  for (const [type, next] of tables.flatMap((table) => Object.entries(table ?? {})) as [string, Recipe][]) {
    const earlier = recipes.get(type);
    recipes.set(type, earlier ? (state, event) => (earlier(state, event), next(state, event)) : next);
  }
  return recipes;
}
