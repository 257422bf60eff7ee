import type { Seat, spellEvents, TypesIn } from '@tallystone/events';
import { cancel, schedule } from '../../kernel/state/agenda.ts';
import { unchanged, type Reducers } from '../../kernel/state/reducer.ts';
import { editCharacter, liftModifiers, type StateDraft } from '../../kernel/state/state.ts';

function lift(state: StateDraft, who: Seat, spell: string): void {
  liftModifiers(editCharacter(state, who), ({ source, about }) => source === 'spell' && about === spell);
}

export const spellReducers: Reducers<TypesIn<typeof spellEvents>> = {
  'spell-cast': unchanged,
  'spell-began'(state, { who, spell, until }) {
    lift(state, who, spell);
    cancel(state, 'spell-ends', who, spell);
    schedule(state, until, 'spell-ends', who, spell);
  },
  'spell-ended'(state, { who, spell }) {
    cancel(state, 'spell-ends', who, spell);
    lift(state, who, spell);
  },
};
