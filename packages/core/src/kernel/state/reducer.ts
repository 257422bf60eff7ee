import type { Event, EventOf } from '@tallystone/events';
import type { StateDraft } from './state.ts';

/** Reducers read no ruleset and no dice, so a log folds the same under any release. */
export type Reducers<Types extends Event['type']> = {
  readonly [Type in Types]: (state: StateDraft, event: EventOf<Type>) => void;
};

/** The reducer of an event that is only there to be told. */
export function unchanged(): void {}
