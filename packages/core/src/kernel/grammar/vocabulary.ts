import { nameKey, type Seat, type Who } from '@tallystone/events';
import type { View } from '../game/game.ts';
import type { Rulebook } from '../ruleset/rulebook.ts';
import { inQuotes, quoted } from './tokens.ts';

/** The names that an action or a measure may use. */
export interface Vocabulary {
  /** By seat. */
  readonly names: readonly string[];
  readonly rules: Rulebook;
  /** Those who join in the course of a script, and so have no seat when it starts. */
  readonly newcomers?: readonly string[];
  /** Whether a line or a measure comes from a log. It stands as it was accepted then, even if it would be refused if typed now. */
  readonly isRecorded?: boolean;
  /** Whether players are there to make their own choices, which in a script the ruleset's `conduct` makes. */
  readonly isAtTable?: boolean;
}

declare module '../ruleset/rulebook.ts' {
  interface Hooks {
    /** What a system adds to the vocabulary of a state. */
    vocabulary(view: View): Partial<Vocabulary>;
  }
  interface Tables {
    /** Those of all the verbs. */
    readonly flags: ReadonlySet<string>;
  }
}

export function vocabularyOf(view: View): Vocabulary {
  const { state, rules } = view;
  return { names: state.characters.map(({ sheet }) => sheet.name), rules, ...rules.hooks.vocabulary?.(view) };
}

export function writeWho(who: Who | Seat, vocabulary: Vocabulary): string {
  return who === 'party'
    ? who
    : [who]
        .flat()
        .map((seat) => writeName(vocabulary.names[seat] ?? '', vocabulary))
        .join(',');
}

/** Quotes keep a name from being read back as a flag, or as the start of a longer name. */
export function writeName(name: string, { names, rules }: Vocabulary): string {
  const key = nameKey(name);
  const startsAnother = names.some(
    (other) => other.includes(' ') && other !== name && nameKey(other).startsWith(key),
  );
  return rules.tables.flags.has(name.toLowerCase()) || startsAnother ? inQuotes(name) : quoted(name);
}
