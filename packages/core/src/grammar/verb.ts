import type { Action, ActionOf } from '@tallystone/events';
import type { Vocabulary } from './vocabulary.ts';
import type { Words } from './words.ts';

/** How one action is typed. */
export interface Verb<A> {
  readonly usage: string;
  readonly summary: string;
  readonly read: (words: Words) => A;
  /** The words after the verb, which `read` turns back into the same action. False ones are left out. */
  readonly write: (action: A, vocabulary: Vocabulary) => readonly (string | false)[];
  /** For an action that brings new names, such as a new drug's: the vocabulary after it. */
  readonly teaches?: (action: A, vocabulary: Vocabulary) => Vocabulary;
}

export type Verbs<Types extends Action['type']> = { readonly [Type in Types]: Verb<ActionOf<Type>> };
