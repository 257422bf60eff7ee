import type * as t from 'io-ts';
import { anyKind, kind } from '../codec/tagged.ts';
import { everySystems } from '../systems/index.ts';
import { rollEvents } from '../systems/rolls.ts';
import { Refusal } from './action.ts';

export const Event = anyKind('event', [
  kind('skipped', { refusal: Refusal }),
  ...rollEvents,
  ...everySystems('events'),
]);
export type Event = t.TypeOf<typeof Event>;
export type EventOf<Type extends Event['type']> = Extract<Event, { type: Type }>;

/** The `type`s in one rule system's list of actions or events. */
export type TypesIn<Kinds extends readonly t.Mixed[]> = t.TypeOf<Kinds[number]>['type'];
