import type * as t from 'io-ts';
import { closed, optional } from '../codec/closed.ts';
import { anyKind } from '../codec/tagged.ts';
import { Int, list, oneOf, Text } from '../codec/values.ts';
import { everySystems } from '../systems/index.ts';
import { Seat } from '../systems/party.ts';

export const Action = anyKind('action', everySystems('actions'));
export type Action = t.TypeOf<typeof Action>;
export type ActionOf<Type extends Action['type']> = Extract<Action, { type: Type }>;

/** Faces read off real dice: one character's or, with no `who`, anyone's. */
export const TypedFaces = closed({ who: optional(Seat), sides: Int, faces: list(Int) });
export type TypedFaces = t.TypeOf<typeof TypedFaces>;

/** The GM's word on an action's saves. */
export const Override = closed({
  dc: optional(Int),
  result: optional(oneOf('pass', 'fail')),
  bonus: optional(Int),
});
export type Override = t.TypeOf<typeof Override>;

/** An action, with all that may be added to any action. */
export const Command = closed({
  action: Action,
  /** More actions of the same line, such as the rest of a list of things. */
  further: optional(list(Action)),
  faces: list(TypedFaces),
  override: optional(Override),
  why: optional(Text),
});
export type Command = t.TypeOf<typeof Command>;

export function actionsIn({ action, further }: Command): Action[] {
  return [action, ...(further ?? [])];
}

export const RefusalReason = oneOf(...everySystems('refusals'));
export type RefusalReason = t.TypeOf<typeof RefusalReason>;

/** Why the state rules an action out. */
export const Refusal = closed({ reason: RefusalReason, who: Seat, about: Text });
export type Refusal = t.TypeOf<typeof Refusal>;
