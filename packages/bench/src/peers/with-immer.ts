import { produce } from 'immer';
import { firstState, playDay, reduce, type Event } from './event-model.ts';
import { DAYS, dieFor } from './story.ts';

/** Event sourcing as it is usually written: immer's `produce` for each event. */
export function withImmer(run: number): boolean {
  const die = dieFor(run);
  let state = firstState();
  const emit = (event: Event) => {
    state = produce(state, (draft) => reduce(draft, event));
  };
  for (let day = 0; day < DAYS; day++) playDay(() => state.ada, die, emit);
  return state.ada.everAddicted;
}
