import type { View } from '../engine/game.ts';

type Reader<Kind, Value> = { readonly kind: Kind; readonly read: (view: View) => Value };

/** One value of the status. A measure reads only the fields that it names. */
export type Field =
  | Reader<'number', number>
  | Reader<'flag', boolean>
  /** The choices are in order, so that they can be compared. */
  | (Reader<'choice', string> & { readonly choices: readonly string[] })
  | Reader<'text', unknown>;

export interface Fields {
  readonly [key: string]: Field | Fields;
}

export const numberField = (read: (view: View) => number): Field => ({ kind: 'number', read });
export const flagField = (read: (view: View) => boolean): Field => ({ kind: 'flag', read });
export const textField = (read: (view: View) => unknown): Field => ({ kind: 'text', read });

export function choiceField(choices: readonly string[], read: (view: View) => string): Field {
  return { kind: 'choice', choices, read };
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
