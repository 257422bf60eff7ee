import type { View } from '../game/game.ts';
import type { Vocabulary } from '../grammar/vocabulary.ts';

/** What `explain` and exact odds may assume of a field. Tests hold each of these to what the rules do. */
export interface Traits {
  /** The paths of the character's other fields that it is worked out from. */
  readonly inputs?: readonly string[];
  /** The terms of the sum that it is, a line for each. */
  readonly working?: (view: View) => readonly string[];
  /** For a flag, the path of the field whose history leads up to its being set. */
  readonly ledUpToBy?: string;
  /** Whether no action that declares its `links` can lower it. */
  readonly neverFalls?: boolean;
}

type Reader<Kind, Value> = Traits & { readonly kind: Kind; readonly read: (view: View) => Value };

/** One value of the status. A measure reads only the fields that it names. */
export type Field =
  | Reader<'number', number>
  | Reader<'flag', boolean>
  /** Choices that are in order can be compared with < and >, and count as numbers from 0. */
  | (Reader<'choice', string> & { readonly choices: readonly string[]; readonly isOrdered: boolean })
  | (Reader<'text', unknown> & { readonly holds: TextKind });

/** What a text field holds, which settles what it can be compared with. */
export type TextKind =
  | 'time'
  | 'list'
  /** `ids` gives null if they cannot be told, as when the scenario has a fault in them. */
  | { readonly noun: string; readonly ids: (vocabulary: Vocabulary) => readonly string[] | null };

export interface Fields {
  readonly [key: string]: Field | Fields;
}

export function numberField(read: (view: View) => number, traits?: Traits): Field {
  return { kind: 'number', read, ...traits };
}

export function flagField(read: (view: View) => boolean, traits?: Traits): Field {
  return { kind: 'flag', read, ...traits };
}

export function textField(holds: TextKind, read: (view: View) => unknown, traits?: Traits): Field {
  return { kind: 'text', holds, read, ...traits };
}

export function choiceField(choices: readonly string[], read: (view: View) => string): Field {
  return { kind: 'choice', choices, read, isOrdered: true };
}

export function unorderedField(choices: readonly string[], read: (view: View) => string): Field {
  return { kind: 'choice', choices, read, isOrdered: false };
}

export function isField(node: Field | Fields): node is Field {
  return typeof node.read === 'function';
}

export function readFields(fields: Fields, view: View): Record<string, unknown> {
  return Object.fromEntries(
    Object.entries(fields).map(([key, node]) => [
      key,
      isField(node) ? node.read(view) : readFields(node, view),
    ]),
  );
}
