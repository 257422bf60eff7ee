import type { Event } from '@tallystone/events';
import { characterReducers } from '../characters/reducers.ts';
import { clockReducers } from '../clock/reducers.ts';
import { drugReducers } from '../drugs/reducers.ts';
import { inventoryReducers } from '../inventory/reducers.ts';
import { jetLagReducers } from '../jet-lag/reducers.ts';
import { sleepReducers } from '../sleep/reducers.ts';
import { spellReducers } from '../spells/reducers.ts';
import { tableReducers } from '../table/reducers.ts';
import { unchanged, type Reducers } from './reducer.ts';
import type { StateDraft } from './state.ts';

const REDUCERS: Reducers<Event['type']> = {
  skipped: unchanged,
  rolled: unchanged,
  saved: unchanged,
  checked: unchanged,
  ...clockReducers,
  ...characterReducers,
  ...sleepReducers,
  ...jetLagReducers,
  ...spellReducers,
  ...drugReducers,
  ...inventoryReducers,
  ...tableReducers,
};

/** The one recipe for every event. At the table it gets an immer draft, and in a batch a private copy. */
export function reduce(state: StateDraft, event: Event): void {
  (REDUCERS[event.type] as (state: StateDraft, event: Event) => void)(state, event);
}
