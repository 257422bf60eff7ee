import type { View } from '../engine/game.ts';

type Reader<Kind, Value> = { readonly kind: Kind; readonly read: (view: View) => Value };

/** One value of the status. A measure reads only the fields that it names. */
export type Field =
  | Reader<'number', number>
  | Reader<'flag', boolean>
  /** Choices that are in order can be compared with < and >, and count as numbers from 0. */
  | (Reader<'choice', string> & { readonly choices: readonly string[]; readonly isOrdered: boolean })
  | (Reader<'text', unknown> & { readonly holds: TextKind });

/** What a text field holds, which settles what it can be compared with. */
export type TextKind = 'time' | 'room' | 'monster' | 'list';

export interface Fields {
  readonly [key: string]: Field | Fields;
}

export const numberField = (read: (view: View) => number): Field => ({ kind: 'number', read });
export const flagField = (read: (view: View) => boolean): Field => ({ kind: 'flag', read });
export const textField = (holds: TextKind, read: (view: View) => unknown): Field => ({
  kind: 'text',
  holds,
  read,
});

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
