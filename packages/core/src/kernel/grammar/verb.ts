import { NameIndex, type Action, type ActionOf } from '@tallystone/events';
import type { Vocabulary } from './vocabulary.ts';
import type { Words } from './words.ts';

/** How one action is typed. */
export interface Verb<A> {
  readonly usage: string;
  readonly summary: string;
  /** The words that it takes as flags, wherever they stand. A name that is one of them is written in quotes. */
  readonly flags?: readonly string[];
  /** Whether it can share a line with others, after a semicolon. */
  readonly chains?: true;
  /** A line can come to several actions, as a list of things does. */
  readonly read: (words: Words) => A | readonly Action[];
  /** The words after the verb, which `read` turns back into the same action. False ones are left out. */
  readonly write: (action: A, vocabulary: Vocabulary) => readonly (string | false)[];
  /** For an action that brings new names, such as a new drug's: the vocabulary after it. */
  readonly teaches?: (action: A, vocabulary: Vocabulary) => Vocabulary;
}

export type Verbs<Types extends Action['type']> = { readonly [Type in Types]: Verb<ActionOf<Type>> };

declare module '../ruleset/rulebook.ts' {
  interface Tables {
    readonly verbs: Verbs<Action['type']>;
    readonly verbNames: NameIndex<Action['type']>;
  }
}

export function verbFor(type: Action['type'], { rules }: Vocabulary): Verb<Action> {
  return rules.tables.verbs[type] as Verb<Action>;
}
