import * as t from 'io-ts';
import { decodedOnce } from '../codec/decoded-once.ts';
import type { SystemCodecs } from '../codec/system-codecs.ts';
import { characterCodecs } from './characters.ts';
import { clockCodecs } from './clock.ts';
import { conditionCodecs } from './conditions.ts';
import { drugCodecs } from './drugs.ts';
import { encounterCodecs } from './encounter.ts';
import { expeditionCodecs } from './expedition.ts';
import { inventoryCodecs } from './inventory.ts';
import { gearCodecs } from './items.ts';
import { jetLagCodecs } from './jet-lag.ts';
import { loadCodecs } from './load.ts';
import { sleepCodecs } from './sleep.ts';
import { castingCodecs, spellCodecs } from './spells.ts';
import { tableCodecs } from './table.ts';

const SYSTEMS = [
  clockCodecs,
  characterCodecs,
  spellCodecs,
  sleepCodecs,
  jetLagCodecs,
  gearCodecs,
  conditionCodecs,
  castingCodecs,
  drugCodecs,
  loadCodecs,
  inventoryCodecs,
  encounterCodecs,
  expeditionCodecs,
  tableCodecs,
] as const;

/** One part of each system that has it. */
type PartOf<Key extends keyof SystemCodecs> = Extract<(typeof SYSTEMS)[number], Record<Key, unknown>>[Key];

type Intersection<Union> = (Union extends unknown ? (part: Union) => void : never) extends (
  whole: infer All,
) => void
  ? All
  : never;

export function everySystems<Key extends 'actions' | 'events' | 'refusals'>(key: Key) {
  return SYSTEMS.flatMap((system: SystemCodecs): readonly unknown[] => system[key] ?? []) as (PartOf<Key> &
    readonly unknown[])[number][];
}

export function mergedSystems<Key extends 'rules' | 'rulings' | 'spells' | 'timers'>(key: Key) {
  return Object.assign(
    {},
    ...SYSTEMS.map((system: SystemCodecs) => (key === 'rules' ? decodedSections(system) : system[key])),
  ) as Intersection<PartOf<Key>>;
}

function decodedSections({ rules = {}, rulesRead }: SystemCodecs): t.Props {
  return Object.fromEntries(
    Object.entries(rules).map(([key, codec]) => [key, decodedOnce(codec, rulesRead)]),
  );
}

export const TIMER_ORDER = mergedSystems('timers');
export type TimerKind = keyof typeof TIMER_ORDER;
