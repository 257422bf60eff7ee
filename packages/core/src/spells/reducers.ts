import type { Seat, spellEvents, TypesIn } from '@tallystone/events';
import { liftModifiers } from '../characters/reducers.ts';
import { cancel, schedule } from '../clock/agenda.ts';
import { unchanged, type Reducers } from '../engine/reducer.ts';
import { characterAt, type StateDraft } from '../engine/state.ts';

function lift(state: StateDraft, who: Seat, spell: string): void {
  liftModifiers(characterAt(state, who), ({ source, about }) => source === 'spell' && about === spell);
}

export const spellReducers: Reducers<TypesIn<typeof spellEvents>> = {
  'spell-cast': unchanged,
  'spell-began'(state, { who, spell, until }) {
    lift(state, who, spell);
    cancel(state, 'spell-ends', who, spell);
    schedule(state, until, 'spell-ends', who, spell);
  },
  'spell-ended'(state, { who, spell }) {
    lift(state, who, spell);
  },
};
