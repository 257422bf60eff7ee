import type { Event, EventOf, Seat } from '@tallystone/events';
import type { Reducers } from '../engine/reducer.ts';
import type { StateDraft } from '../engine/state.ts';
import type { ExpeditionDraft } from './expedition.ts';

type Noted = 'died' | 'set-down' | 'dismounted' | 'woke' | 'fatigue-changed' | 'dosed' | 'addicted';

const TIRING_NIGHT = new Set(['failed-save', 'very-short-night', 'armour']);

function bodyPutDown({ ledger, place }: ExpeditionDraft, { who }: { readonly who: Seat }): void {
  ledger.deaths = ledger.deaths.map((death) => (death.who === who ? { ...death, lies: place } : death));
}

const NOTES: {
  readonly [Type in Noted]: (expedition: ExpeditionDraft, event: EventOf<Type>, now: number) => void;
} = {
  died({ ledger, place, trip }, { who, cause }) {
    ledger.deaths = [...ledger.deaths, { who, cause, trip, place, lies: place }];
  },
  'set-down': bodyPutDown,
  dismounted: bodyPutDown,
  woke(expedition, { night }, now) {
    expedition.wokeAt = now;
    expedition.restedAt = now;
    if (night !== 'full') expedition.ledger.shortNights++;
  },
  'fatigue-changed'({ ledger }, { who, cause }, now) {
    if (!TIRING_NIGHT.has(cause) || (ledger.lastTired?.who === who && ledger.lastTired.at === now)) return;
    ledger.badNights++;
    ledger.lastTired = { who, at: now };
  },
  dosed({ ledger }) {
    ledger.doses++;
  },
  addicted({ ledger }) {
    ledger.addictions++;
  },
};

/** The same reducers, which also enter in an expedition's ledger what the other rule systems record. */
export function withBookkeeping(reducers: Reducers<Event['type']>): Reducers<Event['type']> {
  const noting = <Type extends Noted>(type: Type) => {
    const record: (state: StateDraft, event: EventOf<Type>) => void = reducers[type];
    const note = NOTES[type];
    return (state: StateDraft, event: EventOf<Type>) => {
      record(state, event);
      if (state.expedition) note(state.expedition, event, state.now);
    };
  };
  return {
    ...reducers,
    ...Object.fromEntries((Object.keys(NOTES) as Noted[]).map((type) => [type, noting(type)])),
  };
}
