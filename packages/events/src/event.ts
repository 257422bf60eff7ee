import type * as t from 'io-ts';
import { Refusal } from './action.ts';
import { characterEvents } from './characters.ts';
import { clockEvents } from './clock.ts';
import { anyKind, kind } from './codec/tagged.ts';
import { drugEvents } from './drugs.ts';
import { encounterEvents } from './encounter.ts';
import { expeditionEvents } from './expedition.ts';
import { inventoryEvents } from './inventory.ts';
import { jetLagEvents } from './jet-lag.ts';
import { rollEvents } from './rolls.ts';
import { sleepEvents } from './sleep.ts';
import { spellEvents } from './spells.ts';
import { tableEvents } from './table.ts';

export const Event = anyKind('event', [
  kind('skipped', { refusal: Refusal }),
  ...rollEvents,
  ...clockEvents,
  ...characterEvents,
  ...sleepEvents,
  ...jetLagEvents,
  ...spellEvents,
  ...drugEvents,
  ...inventoryEvents,
  ...encounterEvents,
  ...expeditionEvents,
  ...tableEvents,
]);
export type Event = t.TypeOf<typeof Event>;
export type EventOf<Type extends Event['type']> = Extract<Event, { type: Type }>;

/** The `type`s in one rule system's list of actions or events. */
export type TypesIn<Kinds extends readonly t.Mixed[]> = t.TypeOf<Kinds[number]>['type'];
