import type { Event } from '@tallystone/events';
import { characterReducers } from '../characters/reducers.ts';
import { clockReducers } from '../clock/reducers.ts';
import { drugReducers } from '../drugs/reducers.ts';
import { encounterReducers } from '../encounter/reducers.ts';
import { withBookkeeping } from '../expedition/bookkeeping.ts';
import { expeditionReducers } from '../expedition/reducers.ts';
import { inventoryReducers } from '../inventory/reducers.ts';
import { jetLagReducers } from '../jet-lag/reducers.ts';
import { sleepReducers } from '../sleep/reducers.ts';
import { spellReducers } from '../spells/reducers.ts';
import { tableReducers } from '../table/reducers.ts';
import { unchanged } from './reducer.ts';
import type { StateDraft } from './state.ts';

const REDUCERS = withBookkeeping({
  skipped: unchanged,
  rolled: unchanged,
  saved: unchanged,
  checked: unchanged,
  chanced: unchanged,
  ...clockReducers,
  ...characterReducers,
  ...sleepReducers,
  ...jetLagReducers,
  ...spellReducers,
  ...drugReducers,
  ...inventoryReducers,
  ...encounterReducers,
  ...expeditionReducers,
  ...tableReducers,
});

type Recipe = (state: StateDraft, event: Event) => void;

/** A map finds a type sooner than an object with this many keys does. */
const RECIPES = new Map(Object.entries(REDUCERS) as [string, Recipe][]);

/** The one recipe for every event. At the table it gets an immer draft, and in a batch a private copy. */
export function reduce(state: StateDraft, event: Event): void {
  RECIPES.get(event.type)?.(state, event);
}
