import type { Seat } from '@tallystone/events';
import { copyEach } from '../state/copy-each.ts';
import { editCharacter, type StateDraft } from '../state/state.ts';
import type { System } from './system.ts';

/**
 * How every time in a state of these systems is changed. Moved by whole days, it plays on as it would have. If only
 * some seats are `changing`, the other characters are left alone.
 */
export function timeMoverOf(systems: readonly System[]) {
  const characterSlices = systems.flatMap(({ character }) => (character?.moveTimes ? [character] : []));
  const stateSlices = systems.flatMap(({ state }) => (state?.moveTimes ? [state] : []));

  return (state: StateDraft, move: (time: number) => number, changing?: readonly Seat[]): void => {
    state.now = move(state.now);
    state.agenda = copyEach(state.agenda, ({ due, kind, who, about }) => ({
      due: move(due),
      kind,
      who,
      about,
    }));
    for (const slice of stateSlices) slice.moveTimes?.(state, move);
    for (const seat of changing ?? state.characters.keys()) {
      const character = editCharacter(state, seat);
      if (character.modifiers.some(({ until }) => until))
        character.modifiers = copyEach(
          character.modifiers,
          ({ source, about, stat, amount, until, type, scope }) => ({
            source,
            about,
            stat,
            amount,
            until: until && move(until),
            type,
            scope,
          }),
        );
      for (const slice of characterSlices) slice.moveTimes?.(character, move);
    }
  };
}
