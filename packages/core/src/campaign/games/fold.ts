import type { Event } from '@tallystone/events';
import { freeze, produce } from 'immer';
import type { State, StateDraft } from '../../kernel/state/state.ts';
import { copyState, reduce } from '../../rules/index.ts';

/** The frozen state after one event. It shares with `state` all that the event left alone. */
export function fold(state: State, event: Event): State {
  return produce(state as StateDraft, (draft) => reduce(draft, event));
}

/** The frozen state after many events, when the states between them are of no interest. */
export function foldAll(state: State, events: Iterable<Event>): State {
  const draft = copyState(state);
  for (const event of events) reduce(draft, event);
  return freeze(draft, true);
}
