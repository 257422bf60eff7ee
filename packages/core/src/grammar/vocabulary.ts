import type { Seat, Who } from '@tallystone/events';
import type { View } from '../engine/game.ts';
import type { Rulebook } from '../ruleset/rulebook.ts';
import { quoted } from './tokens.ts';

/** The names that an action or a measure may use. */
export interface Vocabulary {
  /** By seat. */
  readonly names: readonly string[];
  readonly rules: Rulebook;
  /** Those who join in the course of a script, and so have no seat when it starts. */
  readonly newcomers?: readonly string[];
}

export function vocabularyOf({ state, rules }: View): Vocabulary {
  return { names: state.characters.map(({ sheet }) => sheet.name), rules };
}

export function writeWho(who: Who | Seat, { names }: Vocabulary): string {
  return who === 'party'
    ? who
    : [who]
        .flat()
        .map((seat) => quoted(names[seat] ?? ''))
        .join(',');
}
