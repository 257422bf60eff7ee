import type { EventOf, Seat } from '@tallystone/events';
import type { Reducers } from '../../kernel/state/reducer.ts';
import type { StateDraft } from '../../kernel/state/state.ts';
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

/** Enters in an expedition's ledger what the other rule systems record. */
export const bookkeeping = Object.fromEntries(
  Object.entries(NOTES).map(([type, note]) => [
    type,
    (state: StateDraft, event: never) => state.expedition && note(state.expedition, event, state.now),
  ]),
) as Partial<Reducers<Noted>>;
